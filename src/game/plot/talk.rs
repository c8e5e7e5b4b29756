//! Talking to a friendly creature, and answering it.

use crate::content::{Choice, Speech};
use crate::game::event::CreatureId;
use crate::game::state::World;
use crate::game::{Question, Refusal, What};

impl World {
    pub fn talk_to(&mut self, id: CreatureId) -> Result<(), Refusal> {
        let creature = self.creature(id);
        let (speaker, kind, at) = (creature.kind.clone(), creature.def.clone(), creature.at);
        let number = kind.says.iter().position(|speech| self.player().meets(&speech.only_if));
        let number = number.ok_or_else(|| Refusal::NothingToSay(speaker.clone()))?;
        let speech = &kind.says[number];
        self.report(What::Spoke { speaker: speaker.clone(), text: speech.text.clone() });
        self.happen(&speech.effects, at);
        self.progress.plot.asked = Some((speaker, number));
        Ok(())
    }

    /// What was last said, and the choices that the player may make, until they do anything else.
    fn open_speech(&self) -> Option<(&Speech, Vec<&Choice>)> {
        let (speaker, number) = self.progress.plot.asked.as_ref()?;
        let speech = self.content().creatures.get(speaker)?.says.get(*number)?;
        let choices =
            Vec::from_iter(speech.choices.iter().filter(|choice| self.player().meets(&choice.only_if)));
        (!choices.is_empty() && !self.is_over()).then_some((speech, choices))
    }

    pub fn question(&self) -> Option<Question> {
        let ((speech, choices), (speaker, _)) = self.open_speech().zip(self.progress.plot.asked.clone())?;
        Some(Question {
            speaker,
            text: speech.text.clone(),
            answers: choices.iter().map(|choice| choice.text.clone()).collect(),
        })
    }

    pub fn answer(&mut self, number: usize) -> Result<(), Refusal> {
        let choice = self.open_speech().and_then(|(_, choices)| choices.get(number).copied().cloned());
        let choice = choice.ok_or(Refusal::NotAsked)?;
        self.progress.plot.asked = None;
        self.report(What::Replied(choice.text));
        self.happen(&choice.effects, self.player().at);
        Ok(())
    }
}
