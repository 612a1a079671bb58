likeness_library(demo PUBLIC Qt6::Gui)
