//! All that the engine has been taught: the network, and the margins of the search.

use std::sync::{Arc, OnceLock};

use super::margins::Margins;
use super::nnue::Network;
use super::nnue::weights::Weights;

pub(super) struct Model {
    pub(super) margins: Margins,
    pub(super) network: Arc<Network>,
}

impl Model {
    pub(super) fn built_in() -> Arc<Self> {
        static MODEL: OnceLock<Arc<Model>> = OnceLock::new();
        MODEL.get_or_init(|| Arc::new(Self::new(Weights::built_in()))).clone()
    }

    pub(super) fn new(weights: Weights) -> Self {
        Self { margins: Margins::BUILT_IN, network: Arc::new(Network::new(weights)) }
    }

    pub(super) fn with_margins(&self, margins: Margins) -> Self {
        Self { margins, network: self.network.clone() }
    }
}
