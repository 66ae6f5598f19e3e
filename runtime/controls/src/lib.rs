//! Internal to Footlight: Button and its kin, as small behaviours with templates in markup.
