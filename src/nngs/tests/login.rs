use super::*;

fn login(script: &[&str], password: Option<&str>) -> Result<Account, NngsError> {
    let server = ScriptedServer::start(script);
    let (address, password) = (server.address.parse().unwrap(), || password.map(str::to_owned));
    let connection = log_in(&address, &name("yomi"), password, PATIENT, &Progress::default());
    let account = connection.map(|connection| connection.account);
    server.finish();
    account
}

const ASKS_NAME: &str = "~ Login: \n> yomi";
const ASKS_PASSWORD: &str = "~ Login: \n> yomi\n~ Password: \u{1}";

#[test]
fn a_guest_sends_no_password_and_an_account_does_in_either_mode() {
    assert_eq!(login(&[GUEST_LOGIN, SETTINGS, QUIT], Some("secret")), Ok(Account::Guest));
    let own_prompt = "> secret\nNo Name Go Server (NNGS) version 1.1.22\n~ go% ";
    for dialogue in [[ASKS_PASSWORD, own_prompt], [ASKS_NAME, "1 1\n> secret\n1 5\n9 File"]] {
        let script = [&dialogue[..], &[SETTINGS, QUIT]].concat();
        assert_eq!(login(&script, Some("secret")), Ok(Account::Registered));
    }
}

#[test]
fn a_refused_login_gives_the_reason_but_never_the_password() {
    let refused = |words: &str| Err(NngsError::LoginRefused(words.to_owned()));
    let script = [ASKS_NAME, "User unknown.\nPlease \u{1b}register.\n~ Login: "];
    assert_eq!(login(&script, None), refused("User unknown. Please register."));
    let script = [ASKS_NAME, "A guest.\n\u{1}\n*** Sorry yomi is already logged in ***"];
    assert_eq!(login(&script, None), refused("*** Sorry yomi is already logged in ***"));
    assert_eq!(login(&[ASKS_PASSWORD], None), Err(NngsError::NoPassword(name("yomi"))));
    for answer in ["secret is invalid!\n~ Login: ", "~ Password: ", "Go away, secret"] {
        let outcome = login(&[ASKS_PASSWORD, "> secret", answer], Some("secret"));
        assert_eq!(outcome, Err(NngsError::WrongPassword(name("yomi"))));
    }
    assert_eq!(login(&[ASKS_PASSWORD], Some("a\nquit")), Err(NngsError::UnusablePassword));
}

#[test]
fn a_server_that_hangs_up_never_asks_or_never_ends_its_line_is_given_up() {
    assert_eq!(login(&[], None), Err(NngsError::ConnectionLost));
    let endless = format!("~ {}", "x".repeat(30_000));
    assert_eq!(login(&[&endless], None), Err(NngsError::TooMuchText));

    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string().parse().unwrap();
    let patience = Patience { with_server: BRIEF, ..PATIENT };
    let outcome = log_in(&address, &name("yomi"), || None, patience, &Progress::default());
    assert_eq!(outcome.err(), Some(NngsError::Silent(1)));
}

#[test]
fn names_and_addresses_hold_nothing_but_what_they_name() {
    for bad in ["", "1st", "bob quit", "bob\nquit", "böb", &"x".repeat(33)] {
        assert!(bad.parse::<PlayerName>().is_err(), "{bad}");
    }
    let read = |text: &str| text.parse::<Address>().ok().map(|address| address.to_string());
    for (text, address) in [
        ("go.example", "go.example:9696"),
        ("127.0.0.1:70", "127.0.0.1:70"),
        ("::1", "[::1]:9696"),
        ("[::1]", "[::1]:9696"),
        ("[::1]:70", "[::1]:70"),
    ] {
        assert_eq!(read(text).as_deref(), Some(address));
    }
    for bad in ["", ":70", "host:", "host:70000", "me:secret@host", "telnet://host", "a b"] {
        assert_eq!(read(bad), None, "{bad}");
    }
}
