//! Finder's files, and the question before quitting.
//!
//! macOS tells both to the application's delegate. That belongs to winit, which answers neither,
//! so it is given a subclass that does. Finder's first files arrive as soon as the event loop runs.

use std::path::PathBuf;
use std::sync::OnceLock;

use objc2::runtime::{AnyObject, ClassBuilder, Sel};
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{NSApplication, NSApplicationTerminateReply};
use objc2_foundation::{NSArray, NSURL};
use winit::event_loop::EventLoop;

use super::{Request, Requester};

static WINDOW: OnceLock<Requester> = OnceLock::new();

pub fn run_native(
    options: eframe::NativeOptions,
    create: eframe::AppCreator,
    requester: Requester,
) -> eframe::Result {
    let event_loop = EventLoop::with_user_event().build()?;
    WINDOW.get_or_init(|| requester);
    extend_delegate().ok_or_else(|| {
        eframe::Error::AppCreation("macOS could not tell Yomi when to quit".into())
    })?;
    let mut app = eframe::create_native("Yomi", options, create, &event_loop);
    Ok(event_loop.run_app(&mut app)?)
}

fn extend_delegate() -> Option<()> {
    let application = NSApplication::sharedApplication(MainThreadMarker::new()?);
    let delegate = application.delegate()?;
    let object: &AnyObject = (*delegate).as_ref();
    let mut class = ClassBuilder::new(c"YomiApplicationDelegate", object.class())?;
    // SAFETY: both methods have the signatures that `NSApplicationDelegate` declares, and the
    // subclass adds no variables to the object.
    unsafe {
        class.add_method(sel!(application:openURLs:), open_urls as extern "C" fn(_, _, _, _));
        let terminate = should_terminate as extern "C" fn(_, _, _) -> _;
        class.add_method(sel!(applicationShouldTerminate:), terminate);
        AnyObject::set_class(object, class.register());
    }
    // AppKit may have noted which methods the delegate had when it was set.
    application.setDelegate(None);
    application.setDelegate(Some(&delegate));
    Some(())
}

extern "C" fn open_urls(_: &AnyObject, _: Sel, _: &AnyObject, urls: &NSArray<NSURL>) {
    let files = urls.iter().filter_map(|url| Some(PathBuf::from(url.path()?.to_string())));
    if let Some(window) = WINDOW.get() {
        window.send(Request::Open(files.collect()));
    }
}

/// Cmd+Q, the Dock's Quit and logging out all come here.
extern "C" fn should_terminate(
    _: &AnyObject,
    _: Sel,
    _: &AnyObject,
) -> NSApplicationTerminateReply {
    match WINDOW.get().is_none_or(Requester::ask_to_quit) {
        true => NSApplicationTerminateReply::TerminateNow,
        false => NSApplicationTerminateReply::TerminateCancel,
    }
}
