//! One game under its full rules, with its record.

use anyhow::Result;
use surefoot_deal::Referee;
use surefoot_records::{GameId, Origin, Record};
use surefoot_rules::{Assist, Game, Move, Recorder, Seen, Status};
use surefoot_solver::Bot;

use super::games::Board;

pub(super) struct Table<'a> {
    board: &'a Board,
    play: Recorder,
}

impl<'a> Table<'a> {
    /// The game once its first cell is open.
    pub(super) fn new(board: &'a Board) -> Result<Self> {
        let mut table = Self { board, play: Recorder::new(board.replay.clone(), 0)? };
        table.play.resume(0);
        table.play.assist(Assist::Bot, 0);
        board.first.inspect(|&first| table.play(Move::Open(first)));
        Ok(table)
    }

    pub(super) fn game(&self) -> &Game {
        self.play.game()
    }

    pub(super) fn is_won(&self) -> bool {
        self.game().status() == Status::Won
    }

    pub(super) fn play(&mut self, played: Move) {
        let Board { kind, seed, .. } = self.board;
        Referee { start: kind.start, seed: seed.unwrap_or_default() }.prepare(
            &mut self.play,
            played,
            0,
        );
        self.play.apply(played, 0);
    }

    /// Lets our bot play to the end.
    pub(super) fn let_play(&mut self, bot: &mut Bot) -> Result<()> {
        if let Some(position) = self.board.position() {
            bot.play(&position, |cell| {
                self.play(Move::Open(cell));
                if let Seen::Open(number) = self.game().seen(cell) { Some(number) } else { None }
            })?;
        }
        Ok(())
    }

    /// Its id follows from its moves, so that equal runs print equal codes.
    pub(super) fn into_record(self) -> Record {
        let nameless =
            Record::new(GameId::new(0, 0), 0, self.play.replay().clone(), self.board.kind);
        let id = GameId::of_content(&nameless.to_bytes());
        Record { id, origin: Origin::Pipe, ..nameless }
    }
}
