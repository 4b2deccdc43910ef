//! A three-way merge of JSON, by which two windows change one file without undoing each other.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

/// How the field of this name is merged, wherever it stands. Without one, objects are merged field by
/// field, and any other value is replaced.
#[derive(Clone, Copy, Debug)]
pub struct FieldShape {
    pub field: &'static str,
    pub shape: Container,
}

#[derive(Clone, Copy, Debug)]
pub enum Container {
    /// A list whose items are their own names.
    Set,
    /// A list of objects, each known by its field `name`.
    List { name: &'static str },
    /// An index into the list in the field `list` beside it. It stays with its item.
    PlaceIn { list: &'static str, name: &'static str },
    /// An object of records whose fields make sense only together.
    Records,
}

/// One value as it was, as we have changed it, and as it is on the disk now. `Null` stands for a
/// value that is not there.
#[derive(Clone, Copy)]
pub(super) struct Sides<'a> {
    pub base: &'a Value,
    pub ours: &'a Value,
    pub theirs: &'a Value,
}

impl<'a> Sides<'a> {
    fn field(self, name: &str) -> Sides<'a> {
        Sides { base: &self.base[name], ours: &self.ours[name], theirs: &self.theirs[name] }
    }

    /// Where both have changed one value, ours wins. It recurses only as deep as our own types go.
    pub fn merged(self, shapes: &[FieldShape]) -> Value {
        self.merged_fields(|name, field| {
            match shapes.iter().find(|it| it.field == name).map(|it| it.shape) {
                Some(Container::Set) => field.merged_list(None, shapes),
                Some(Container::List { name }) => field.merged_list(Some(name), shapes),
                Some(Container::PlaceIn { list, name: item_name }) => {
                    self.merged_place(name, list, item_name, shapes)
                }
                Some(Container::Records) => field.merged_fields(|_, record| record.merged_record()),
                None => field.merged(shapes),
            }
        })
    }

    fn merged_fields(self, merge: impl Fn(&str, Sides) -> Value) -> Value {
        if self.ours == self.base {
            return self.theirs.clone();
        }
        let (Value::Object(ours), Value::Object(theirs)) = (self.ours, self.theirs) else {
            return self.ours.clone();
        };
        let was_there = |name: &str| self.base.get(name).is_some();
        let mut merged = Map::new();
        for name in BTreeSet::from_iter(ours.keys().chain(theirs.keys())) {
            let field = self.field(name);
            let value = match (ours.contains_key(name), theirs.contains_key(name)) {
                (false, _) if was_there(name) => continue,
                (false, _) => field.theirs.clone(),
                (true, false) if was_there(name) && field.ours == field.base => continue,
                (true, false) => field.ours.clone(),
                (true, true) => merge(name, field),
            };
            merged.insert(name.clone(), value);
        }
        Value::Object(merged)
    }

    fn merged_record(self) -> Value {
        match self.ours == self.base {
            true => self.theirs.clone(),
            false => Sides { base: &Value::Null, ..self }.merged(&[]),
        }
    }

    /// In our order, and then what only they have.
    fn merged_list(self, name_field: Option<&str>, shapes: &[FieldShape]) -> Value {
        if self.ours == self.base {
            return self.theirs.clone();
        }
        let [base, ours, theirs] = [self.base, self.ours, self.theirs].map(items);
        let name = |item: &'a Value| name_field.map_or(item, |field| &item[field]);
        let place_in = |list: &'a [Value], item: &'a Value| {
            list.iter().position(|other| name(other) == name(item))
        };
        let mut unmatched = Vec::from_iter(theirs);
        let mut merged = Vec::new();
        for (place, item) in ours.iter().enumerate() {
            // An item in the place of one whose name has gone is that one, renamed.
            let renamed = base.get(place).filter(|&old| {
                name_field.is_some() && base.len() == ours.len() && place_in(ours, old).is_none()
            });
            let is_unchanged = base.contains(item);
            let old = place_in(base, item).map(|place| &base[place]).or(renamed);
            let found = unmatched.iter().position(|&it| name(it) == name(old.unwrap_or(item)));
            match found.map(|place| unmatched.remove(place)) {
                Some(theirs) if is_unchanged => merged.push(theirs.clone()),
                Some(theirs) => {
                    let base = old.unwrap_or(&Value::Null);
                    merged.push(Sides { base, ours: item, theirs }.merged(shapes));
                }
                None if is_unchanged => {}
                None => merged.push(item.clone()),
            }
        }
        let added = unmatched.into_iter().filter(|&item| place_in(base, item).is_none());
        merged.into_iter().chain(added.cloned()).collect()
    }

    /// `self` is the object that has both the index and its list.
    fn merged_place(self, field: &str, list: &str, name: &str, shapes: &[FieldShape]) -> Value {
        let chosen =
            |side: &'a Value| &side[list][side[field].as_u64().unwrap_or(0) as usize][name];
        let is_our_choice = chosen(self.ours) != chosen(self.base);
        let wanted = chosen(if is_our_choice { self.ours } else { self.theirs });
        let merged = self.field(list).merged_list(Some(name), shapes);
        items(&merged).iter().position(|item| item[name] == *wanted).unwrap_or(0).into()
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHAPES: &[FieldShape] = &[
        FieldShape { field: "set", shape: Container::Set },
        FieldShape { field: "list", shape: Container::List { name: "n" } },
        FieldShape { field: "at", shape: Container::PlaceIn { list: "list", name: "n" } },
        FieldShape { field: "cards", shape: Container::Records },
    ];

    /// Each row has the base, ours, theirs and the result. Letters stand for their quoted selves.
    const CASES: &str = "
        {a:1,b:1} {a:2,b:1} {a:1,b:3,new:{x:1}} {a:2,b:3,new:{x:1}}
        {a:1} {a:2} {a:3} {a:2}
        {o:{a:1,b:1}} {o:{b:1,c:1}} {o:{a:1,x:1}} {o:{c:1,x:1}}
        {size:[1,1]} {size:[2,2]} {size:[1,3]} {size:[2,2]}
        {set:[a,b]} {set:[c,a]} {set:[d,a,b]} {set:[c,a,d]}
        {set:[a,b]} {set:[b,a]} {set:[a]} {set:[a]}
        {list:[{n:a,v:1}]} {list:[{n:a,v:2}]} {list:[{n:a,v:1,x:1},{n:b}]} {list:[{n:a,v:2,x:1},{n:b}]}
        {list:[{n:a,v:1}]} {list:[{n:c,v:1}]} {list:[{n:a,v:5}]} {list:[{n:c,v:5}]}
        {list:[{n:a,v:1}]} {list:[{n:a,v:2}]} {list:[]} {list:[{n:a,v:2}]}
        {list:[]} {list:[{n:a,v:1}]} {list:[{n:a,w:1}]} {list:[{n:a,v:1,w:1}]}
        {list:[{n:a},{n:a,v:1}]} {list:[{n:a},{n:a,v:1},{n:b}]} {list:[{n:a},{n:a,v:1}]} {list:[{n:a},{n:a,v:1},{n:b}]}
        {at:0,list:[{n:a}]} {at:0,list:[{n:a},{n:b}]} {at:1,list:[{n:a},{n:c}]} {at:2,list:[{n:a},{n:b},{n:c}]}
        {at:0,list:[{n:a},{n:b}]} {at:1,list:[{n:a},{n:b}]} {at:0,list:[{n:b}]} {at:0,list:[{n:b}]}
        {cards:{k:{a:1,b:1}}} {cards:{k:{a:2,b:1}}} {cards:{k:{a:1,b:3,x:1},l:{}}} {cards:{k:{a:2,b:1,x:1},l:{}}}";

    fn parsed(short: &str) -> Value {
        let pieces = short.split_inclusive(|c: char| !c.is_alphabetic()).map(|piece| {
            let (word, sign) = piece.split_at(piece.len() - 1);
            if word.is_empty() { sign.to_owned() } else { format!("\"{word}\"{sign}") }
        });
        serde_json::from_str(&String::from_iter(pieces)).unwrap()
    }

    #[test]
    fn both_sides_keep_their_changes() {
        for case in CASES.trim().lines() {
            let values = Vec::from_iter(case.split_whitespace().map(parsed));
            let sides = Sides { base: &values[0], ours: &values[1], theirs: &values[2] };
            assert_eq!(sides.merged(SHAPES), values[3], "{case}");
        }
    }
}
