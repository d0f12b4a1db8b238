//! The room that this window has opened or joined. Screens hear what goes on in it as events.

mod last_room;
mod shared_level;

pub use shared_level::{KeepLevel, ReceivedLevel};

use super::base::{Folders, Frame, KeepAwake, Notices, Page};
use super::input::Device;
use super::stage;
use crate::files;
use crate::language::tr;
use crate::level::library::Source;
use crate::net::guest::{FollowedRound, LeaveReason, News};
use crate::net::host::{NewRound, Order};
use crate::net::protocol::{Lobby, Member, MemberId, OWNER, Profile, SharedLevel};
use crate::net::{self, Client, Hosting, Invitation};
use crate::replay::Replay;
use crate::replay::recorder::Recorder;
use bevy::prelude::*;
use std::path::PathBuf;

/// Who is in the room, and the host's controls over it.
pub const MEMBERS: Page = Page("Room");
/// Asks before leaving the room or closing it.
pub const LEAVING: Page = Page("Leaving the room");

pub fn plugin(app: &mut App) {
    // Before the frame's changes of state, so that none of its systems sees a new round in an old phase.
    app.add_systems(
        PreUpdate,
        (listen, tell_changes).chain().after(Frame::Listen).run_if(resource_exists::<Room>),
    );
    app.add_observer(leave).add_observer(shared_level::keep);
}

#[derive(Resource)]
pub struct Room {
    pub client: Client,
    /// A guest's players' devices, in order. With none it watches.
    pub devices: Vec<Device>,
    /// What a guest has been sent.
    pub received: Option<ReceivedLevel>,
    /// What a host has sent, which it need not send again.
    level: Option<SharedLevel>,
    lobby: Lobby,
    is_in_lobby: bool,
    dealt: u32,
    recorder: Option<Recorder>,
    members: Vec<Member>,
}

/// The host has dealt a round, which is `Room::round`.
#[derive(Event)]
pub struct RoundArrived;

/// It has been saved there, unless that failed.
#[derive(Event)]
pub struct RoundRecorded(pub Replay, pub Option<PathBuf>);

/// No round is being played.
#[derive(Event)]
pub struct InLobby;

/// Removes the `Room`. If that is not the user's wish, this says why.
#[derive(Event, Clone)]
pub struct LeaveRoom(pub Option<LeaveReason>);

impl Room {
    pub fn host(hosting: Hosting, profile: Profile) -> Self {
        Self::with(Client::host(hosting, profile), Vec::new())
    }

    pub fn join(invitation: Invitation, profile: Profile, device: Device, folders: &Folders) -> Self {
        let token = last_room::token_for(&invitation, folders);
        Self::with(Client::join(invitation, token, profile), vec![device])
    }

    fn with(client: Client, devices: Vec<Device>) -> Self {
        Self {
            client,
            devices,
            received: None,
            level: None,
            lobby: Lobby::default(),
            is_in_lobby: false,
            dealt: 0,
            recorder: None,
            members: Vec::new(),
        }
    }

    pub fn is_host(&self) -> bool {
        self.client.is_host()
    }

    pub fn members(&self) -> &[Member] {
        &self.client.guest.roster.members
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members().iter().find(|member| member.id == id)
    }

    /// Not one that the host has already dealt another in place of.
    pub fn round(&self) -> Option<&FollowedRound> {
        self.client.guest.round.as_ref().filter(|round| !self.is_host() || round.info.round == self.dealt)
    }

    pub fn deal(&mut self, deal: NewRound) {
        (self.is_in_lobby, self.dealt) = (false, self.dealt + 1);
        self.client.order(Order::Deal(deal.into()));
    }

    /// `None` leaves it as it was, and only ends any round.
    pub fn show_lobby(&mut self, lobby: Option<Lobby>) {
        let lobby = lobby.unwrap_or_else(|| self.lobby.clone());
        if !self.is_in_lobby || lobby != self.lobby {
            self.client.order(Order::Show(lobby.clone()));
            (self.lobby, self.is_in_lobby) = (lobby, true);
        }
    }

    /// Sends the level's file and its picture as they are now, if the guests do not have them.
    pub fn share(&mut self, source: &Source) {
        if let Ok(level) = SharedLevel::read(source)
            && self.level.as_ref() != Some(&level)
        {
            self.client.order(Order::Share(level.clone()));
            self.level = Some(level);
        }
    }

    fn save(&mut self, replay: Replay, folders: &Folders, notices: &mut Notices) -> Option<RoundRecorded> {
        let recorder =
            self.recorder.take().unwrap_or_else(|| Recorder::new(replay.clone(), folders.replays()));
        recorder.follow(&replay);
        stage::save_replay(&recorder, notices).map(|(replay, path)| RoundRecorded(replay, path))
    }
}

/// A link's quality, in a few characters.
pub fn quality(member: &Member) -> String {
    match member.id {
        _ if member.is_away => tr!("together-link-away"),
        OWNER => tr!("together-link-host"),
        _ => tr!("together-link-delay", milliseconds = member.quality.round_trip),
    }
}

fn listen(
    mut commands: Commands,
    (mut room, folders): (ResMut<Room>, Res<Folders>),
    (mut notices, mut awake): (ResMut<Notices>, MessageWriter<KeepAwake>),
) {
    awake.write(KeepAwake);
    let (was_open, all_news) = (room.client.invitation.is_some(), room.client.listen());
    if let Some(invitation) = room.client.invitation.as_ref().filter(|_| !was_open) {
        files::note(format_args!("the invitation is {invitation}"));
    }
    for news in all_news {
        match news {
            News::Level(_) if room.is_host() => {}
            News::Level(level) => match ReceivedLevel::store(&level, room.received.take()) {
                Ok(received) => room.received = Some(received),
                Err(error) => notices.warn(tr!("together-level-not-stored", reason = error.to_string())),
            },
            News::Lobby => commands.trigger(InLobby),
            News::Dealt => {
                room.recorder = None;
                commands.trigger(RoundArrived);
            }
            News::Recorded(replay) => {
                room.save(*replay, &folders, &mut notices)
                    .into_iter()
                    .for_each(|saved| commands.trigger(saved));
            }
            News::Left(leave_reason) => commands.trigger(LeaveRoom(Some(leave_reason))),
        }
    }
    // So that what has been played is saved, however the program ends.
    let Room { client, recorder, .. } = &mut *room;
    if let Some(round) = client.guest.round.as_ref().filter(|round| !round.is_over()) {
        recorder
            .get_or_insert_with(|| Recorder::new(round.replay.clone(), folders.replays()))
            .follow(&round.replay);
    }
}

fn tell_changes(mut room: If<ResMut<Room>>, mut notices: ResMut<Notices>) {
    room.client.warnings.drain(..).for_each(|warning| notices.warn(warning));
    if room.members != room.members() {
        let own = room.client.guest.id;
        let [before, now] =
            [&room.members, room.members()].map(|all| all.iter().filter(|one| Some(one.id) != own));
        // Those who were here first have not just joined.
        for change in
            net::roster_changes(before, now, room.round()).iter().filter(|_| !room.members.is_empty())
        {
            debug!("{change}");
            notices.tell(change);
        }
        room.members = room.members().to_vec();
    }
}

fn leave(
    left: On<LeaveRoom>,
    mut commands: Commands,
    (mut room, folders, mut notices): (If<ResMut<Room>>, Res<Folders>, ResMut<Notices>),
) {
    debug!("left the room: {:?}", left.0);
    for news in room.client.leave() {
        if let News::Recorded(replay) = news {
            room.save(*replay, &folders, &mut notices);
        }
    }
    commands.remove_resource::<Room>();
}
