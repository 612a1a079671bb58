#include "core/learn/predictions.h"
#include "ui/learn/shows.h"
#include "ui/learn/slide.h"

namespace likeness::ui::learn {

slides::Show runShow(const SharedRecording& recording, bool truthShown) {
    const auto art = std::make_shared<ItemPainter>(recording->items());
    return slides::showOf(
        [=](int step) {
            return stepPage({recording, step, truthShown}, art);
        },
        recording->lastStep(), lessons::milestonesOf(*recording), lessons::predictionsOf(*recording));
}

slides::Show showOfScene(const lessons::Scene& scene, teaching::Slide::View view,
                         const std::stop_token& stop) {
    using enum teaching::Slide::View;
    if (view == Experiment) return experimentShow(scene);
    const auto recording = std::make_shared<const lessons::Recording>(scene, stop);
    if (view == Why) return whyShow(recording, scene.truthShown);
    slides::Show run = runShow(recording, scene.truthShown);
    return view == Run ? run : slides::showOf({run.pageAt(std::min(scene.step, run.lastStep))});
}

}  // namespace likeness::ui::learn
