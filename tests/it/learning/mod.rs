//! Formations, episodes, KPIs and the SOP.
