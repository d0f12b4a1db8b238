//! Reading stored JSON one value at a time, so that a bad value costs no other.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// A value, and the names that lead to it.
pub struct Field<'a> {
    pub name: String,
    path: String,
    json: &'a Value,
}

/// What was wrong with the values that were passed over.
#[derive(Debug, Default)]
pub struct Salvage(Vec<Flaw>);

#[derive(Debug, PartialEq)]
pub enum Flaw {
    Refused { path: String, written: String, allowed: Allowed },
    Unknown { path: String },
}

#[derive(Debug, PartialEq)]
pub enum Allowed {
    Object,
    /// Of this length.
    List(usize),
    /// In the words of whoever asked for the value.
    Described(String),
}

impl<'a> Field<'a> {
    pub fn root(json: &'a Value) -> Self {
        Self { name: String::new(), path: String::new(), json }
    }
}

impl Salvage {
    fn refuse(&mut self, field: &Field, allowed: Allowed) {
        let mut written = field.json.to_string();
        written.truncate(written.floor_char_boundary(40));
        self.0.push(Flaw::Refused { path: super::escaped(&field.path), written, allowed });
    }

    pub fn unknown(&mut self, field: &Field) {
        self.0.push(Flaw::Unknown { path: super::escaped(&field.path) });
    }

    pub fn value<T: DeserializeOwned>(&mut self, field: &Field, allowed: &str) -> Option<T> {
        self.checked(field, allowed, |_| true)
    }

    pub fn checked<T: DeserializeOwned>(
        &mut self,
        field: &Field,
        allowed: &str,
        is_allowed: impl FnOnce(&T) -> bool,
    ) -> Option<T> {
        let value = serde_json::from_value(with_whole_numbers(field.json)).ok().filter(is_allowed);
        if value.is_none() {
            self.refuse(field, Allowed::Described(allowed.to_owned()));
        }
        value
    }

    /// An object's fields. One that is null counts as left out.
    pub fn fields<'a>(&mut self, field: &Field<'a>) -> Vec<Field<'a>> {
        let Some(fields) = field.json.as_object() else {
            self.refuse(field, Allowed::Object);
            return Vec::new();
        };
        let dot = if field.path.is_empty() { "" } else { "." };
        let given = fields.iter().filter(|(_, json)| !json.is_null());
        given
            .map(|(name, json)| Field {
                name: name.clone(),
                path: format!("{}{dot}{name}", field.path),
                json,
            })
            .collect()
    }

    /// A list's entries, or none if there are not `count` of them and so no telling which is which.
    pub fn entries<'a>(&mut self, field: &Field<'a>, count: usize) -> Vec<Field<'a>> {
        let Some(entries) = field.json.as_array().filter(|entries| entries.len() == count) else {
            self.refuse(field, Allowed::List(count));
            return Vec::new();
        };
        let entry =
            |(index, json)| Field { name: String::new(), path: format!("{}[{index}]", field.path), json };
        entries.iter().enumerate().map(entry).collect()
    }

    /// The first few flaws and how many more there are, if there are any.
    pub fn summary(&self) -> Option<(&[Flaw], usize)> {
        let (shown, rest) = self.0.split_at(self.0.len().min(3));
        (!shown.is_empty()).then_some((shown, rest.len()))
    }
}

/// Other programs write 30 as 30.0.
fn with_whole_numbers(json: &Value) -> Value {
    match json {
        Value::Array(entries) => entries.iter().map(with_whole_numbers).collect(),
        Value::Object(fields) => fields.iter().map(|(name, json)| (name, with_whole_numbers(json))).collect(),
        _ => json
            .as_f64()
            .filter(|number| number.fract() == 0.0)
            .map_or_else(|| json.clone(), |whole| (whole as i64).into()),
    }
}
