#include "core/people/values/tuning.h"
namespace likeness::people {
const Tuning kTuning;
}
