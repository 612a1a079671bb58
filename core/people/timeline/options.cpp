#include "core/people/timeline/options.h"

#include <ctime>

#include "core/people/grouping/knowledge.h"

namespace likeness::people {

TimelineOptions::TimelineOptions(const Knowledge& known)
    : exhaustive(known.effort.exhaustive), thisYear(yearOf(std::time(nullptr))) {
    if (!exhaustive) years.mostParts = 1;
    leavesNoGuess = !known.options.trustEmbeddings || known.table.size() <= mostFacesWithNoGuess;
}

}  // namespace likeness::people
