//! The author's tools in a build without the `dev` feature. They do nothing.

#![allow(dead_code)]

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use footlight_markup::Source;

use crate::host::FrameDriver;
use crate::{Assets, Diagnostic, Game, Result};

#[derive(Default)]
pub(crate) struct Tools {
    pub watches: bool,
    pub inspects: bool,
}

impl Tools {
    pub fn track(&mut self, assets: Rc<dyn Assets>, _: Option<&Path>, _: &str, _: &Source) -> Result<Rc<dyn Assets>> {
        Ok(assets)
    }

    pub fn due(&self) -> Option<Duration> {
        None
    }

    pub fn poll(&mut self, _: &mut FrameDriver, _: &mut dyn Game, _: Duration) -> bool {
        false
    }

    pub fn reload_now(&mut self, _: &mut FrameDriver, _: &mut dyn Game) -> Result<()> {
        Ok(())
    }

    pub fn frame_time(&mut self, elapsed: Duration) -> Option<Duration> {
        Some(elapsed)
    }

    pub fn take_size(&mut self) -> Option<crate::Size> {
        None
    }

    pub fn is_paused(&self) -> bool {
        false
    }

    pub fn show_warnings(&mut self, _: &[Diagnostic], _: Duration) -> bool {
        false
    }

    pub fn draw(&mut self, _: &mut FrameDriver, _: f64) -> Result<()> {
        Ok(())
    }

    pub fn restart_if_requested(self) -> Result<()> {
        Ok(())
    }
}
