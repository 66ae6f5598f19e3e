//! All that reaches a frame from outside: played from a replay, taken from the host, and recorded.

use std::path::PathBuf;

use super::Replay;
use super::entry::{Entry, InputText};
use super::recorder::Recorder;
use crate::context::State;
use crate::host::Viewport;
use crate::{Error, Input, Result};

pub(crate) struct FrameInputs {
    replay: Replay,
    recorder: Option<Recorder>,
    /// How much larger than in the replay a picture is.
    zoom: f64,
}

impl FrameInputs {
    pub fn new(replay: Replay, zoom: f64) -> Self {
        Self { replay, recorder: None, zoom }
    }

    /// Starts to record a game that is about to be set up.
    pub fn record(&mut self, path: PathBuf, seed: u64, state: &mut State) -> Result<()> {
        state.settings.isolate();
        self.recorder = Some(Recorder::new(path, seed, state)?);
        Ok(())
    }

    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    /// When the next recorded frame is due, in ticks.
    pub fn next_frame(&self) -> Option<i64> {
        self.replay.frames.front().copied()
    }

    /// When the replay next needs a frame, in ticks.
    pub fn next_time(&self) -> Option<i64> {
        self.next_frame().or(self.replay.next_time())
    }

    /// Brings the viewport and packs up to the frame that is starting. `inputs` comes with the host's, and
    /// leaves with the frame's.
    pub fn begin_frame(&mut self, state: &mut State, inputs: &mut Vec<Input>) -> Result<()> {
        let now = state.frame.total.real;
        let Self { replay, recorder, zoom } = self;
        let mut record_pack = |pack, progress| {
            if let Some(recorder) = recorder {
                recorder.add(now, Entry::Pack(pack, progress));
            }
        };
        if replay.frames.pop_front().is_some() {
            inputs.clear();
        } else {
            state.packs.poll(&mut state.scene, &mut record_pack);
        }
        let live = inputs.len();
        while let Some((_, entry)) = replay.entries.pop_front_if(|(time, _)| *time <= now) {
            match entry {
                Entry::Input(input) => inputs.push(input),
                Entry::Viewport(viewport) => {
                    let zoomed = Viewport::new(viewport.size(), viewport.scale * *zoom).map_err(Error::new)?;
                    zoomed.apply(&mut state.scene);
                }
                Entry::FullScreen(on) => state.requests.full_screen = on,
                Entry::Pack(pack, progress) => {
                    state.packs.set_recorded_progress(&mut state.scene, pack, progress);
                    record_pack(pack, progress);
                }
                Entry::Frame => break,
            }
        }
        inputs.rotate_left(live);

        if let Some(writer) = recorder {
            writer.add_window(now, Viewport::of(&state.scene), state.requests.full_screen);
            for input in inputs {
                writer.add(now, InputText(input));
            }
            if let Some(warning) = writer.write_frame(now)? {
                state.scene.add_warning(warning);
                *recorder = None;
            }
        }
        Ok(())
    }

    /// Notes what the game has asked for itself, which a replay of it will ask for again.
    pub fn end_frame(&mut self, state: &State) {
        if let Some(recorder) = &mut self.recorder {
            recorder.is_full_screen = state.requests.full_screen;
        }
    }
}
