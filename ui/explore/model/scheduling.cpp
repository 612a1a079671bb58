#include "ui/explore/model/scheduling.h"

#ifdef __linux__
#include <sched.h>
#endif

namespace likeness::ui::explore {

void yieldToTheWindow() {
#ifdef __linux__
    const sched_param none{};
    sched_setscheduler(0, SCHED_BATCH, &none);
#endif
}

}  // namespace likeness::ui::explore
