likeness_library(roads PUBLIC Likeness::road_extract Likeness::search)
