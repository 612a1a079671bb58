#include "ui/lecture/lecture_deck.h"

#include "core/common/io/failure.h"
#include "core/explore/files/scene_file.h"
#include "ui/explore/teaching/shows.h"
#include "ui/learn/shows.h"

namespace likeness::ui::lecture {
namespace {

using teaching::Slide;

slides::Show worded(slides::Show show, const Slide& slide) {
    if (!slide.points.empty() && show.lastStep > 0) show = slides::showOf({show.pageAt(show.lastStep)});
    show.pageAt = [pageAt = show.pageAt, slide](int step) {
        slides::Page page = pageAt(step);
        if (slide.view == Slide::View::Why && step > 0)
            return page;  // its later pages have subjects of their own
        if (!slide.title.isEmpty()) page.title = slide.title;
        if (!slide.note.isEmpty() || !slide.points.empty()) page.summary = slide.note;
        if (slide.points.empty()) return page;
        page.statements = slide.points;
        page.table.clear();
        return page;
    };
    if (show.further)
        show.further = [further = show.further, slide](const std::stop_token& stop) {
            return worded(further(stop), slide);
        };
    return show;
}

}  // namespace

slides::Show showOfSlide(const Slide& slide, const std::stop_token& stop) try {
    if (slide.source == Slide::Source::Learn)
        return worded(learn::showOfScene(lessons::sceneFromObject(slide.scene), slide.view, stop), slide);
    if (slide.source == Slide::Source::Explore)
        return worded(explore::showOfScene(explore::sceneFromObject(slide.scene, stop), slide.view, stop),
                      slide);
    return worded(slides::showOf({slides::Page()}), slide);
} catch (const std::exception& error) {
    throw io::Failure(QObject::tr("The slide “%1” cannot be shown. %2").arg(slide.title, error.what()));
}

slides::Deck deckOf(const teaching::Lecture& lecture, const QFont& font) {
    slides::Deck deck{lecture.title, {}, font};
    for (const Slide& slide : lecture.slides) deck.parts.push_back({std::bind_front(showOfSlide, slide)});
    return deck;
}

}  // namespace likeness::ui::lecture
