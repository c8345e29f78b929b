"""A package, so that its tests can share one browser and let it go before the other tests run."""
