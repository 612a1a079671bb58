likeness_library(drawings PUBLIC Qt6::Gui)
