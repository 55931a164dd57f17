//! Named queries: four built in, the team's, and the user's own.

use serde::Serialize;
use yaml_serde::{Mapping, Value};

use super::Query;
use crate::config::{PROJECT_FILE, yaml};
use crate::error::{Result, refuse};
use crate::workspace::Workspace;
use crate::{disk, text};

const BUILT_IN: [(&str, &str); 4] =
    [("Proposed", "status:proposed"), ("Accepted", "status:accepted"), ("Stuck", "is:stuck"), ("All", "")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Owner {
    BuiltIn,
    Team,
    Private,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub name: String,
    pub query: String,
    pub owner: Owner,
}

pub fn all(workspace: &Workspace) -> Vec<View> {
    let view = |owner| {
        move |(name, query): (&String, &String)| View { name: name.clone(), query: query.clone(), owner }
    };
    let built_in =
        BUILT_IN.map(|(name, query)| View { name: name.into(), query: query.into(), owner: Owner::BuiltIn });
    built_in
        .into_iter()
        .chain(workspace.project.views.iter().map(view(Owner::Team)))
        .chain(workspace.user.views.iter().map(view(Owner::Private)))
        .collect()
}

/// A private view hides a team view of the same name.
pub fn find(workspace: &Workspace, name: &str) -> Result<View> {
    let views = all(workspace);
    match views.iter().rfind(|view| text::fold(&view.name) == text::fold(name)) {
        Some(view) => Ok(view.clone()),
        None => {
            let names: Vec<_> = views.iter().map(|view| view.name.as_str()).collect();
            refuse!("There is no view called \"{name}\"."; "The views are: {}.", names.join(", "))
        }
    }
}

/// Saves a view, replacing the same owner's view of that name.
pub fn save(workspace: &Workspace, name: &str, query: &str, owner: Owner) -> Result<()> {
    let name = usable_name(name)?;
    Query::parse(query, &super::vocabulary(workspace, &workspace.project)?)?;
    change(workspace, owner, |views| {
        views.retain(|known, _| text::fold(&name_of(known)) != text::fold(&name));
        views.insert(name.into(), query.trim().into());
        Ok(())
    })
}

pub fn rename(workspace: &Workspace, name: &str, new_name: &str) -> Result<()> {
    let new_name = usable_name(new_name)?;
    let owner = find(workspace, name)?.owner;
    change(workspace, owner, |views| {
        // Nobody else can change the file now, so this is what it holds.
        let current = workspace.reopen()?;
        let view = find(&current, name)?;
        if find(&current, &new_name).is_ok_and(|other| other != view) {
            refuse!("There is already a view called \"{new_name}\"."; "Choose another name, or delete that view first.");
        }
        views.retain(|known, _| name_of(known) != view.name);
        views.insert(new_name.into(), view.query.into());
        Ok(())
    })
}

pub fn delete(workspace: &Workspace, name: &str) -> Result<()> {
    let view = find(workspace, name)?;
    change(workspace, view.owner, |views| {
        views.retain(|known, _| name_of(known) != view.name);
        Ok(())
    })
}

/// To YAML, a name such as 2027 is a number.
fn name_of(key: &Value) -> String {
    let written = || yaml_serde::to_string(key).unwrap_or_default().trim_end().to_owned();
    key.as_str().map_or_else(written, str::to_owned)
}

fn usable_name(name: &str) -> Result<String> {
    let name = text::one_line(name);
    if name.is_empty() || BUILT_IN.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(&name)) {
        refuse!("A view cannot be called \"{name}\"."; "Choose a name other than Proposed, Accepted, Stuck and All.");
    }
    Ok(name)
}

fn change(workspace: &Workspace, owner: Owner, edit: impl FnOnce(&mut Mapping) -> Result<()>) -> Result<()> {
    let file = match owner {
        Owner::BuiltIn => refuse!("The built-in views cannot be changed."; "Save a view of your own."),
        Owner::Team => disk::inside(&workspace.root, PROJECT_FILE)?,
        Owner::Private => workspace.dirs.config_file.clone(),
    };
    yaml::update(&file, "views", |mut views| edit(&mut views).map(|()| views))
}
