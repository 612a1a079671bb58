#include "ui/people/pages/page_stack.h"

#include "ui/common/focus.h"
#include "ui/people/family/family_page.h"
#include "ui/people/pages/conflict_page.h"
#include "ui/people/pages/files_page.h"
#include "ui/people/pages/ignored_page.h"
#include "ui/people/pages/people_page.h"
#include "ui/people/pages/person_page.h"
#include "ui/people/pages/photo_page.h"
#include "ui/people/pages/unknown_page.h"
#include "ui/people/prints/review_page.h"
#include "ui/people/questions/question_page.h"
#include "ui/people/years/contradiction_page.h"
#include "ui/people/years/photos_page.h"

namespace likeness::ui::people_workspace {

PageStack::PageStack(const Context& context, const Place& start) : context_(context) {
    auto* person = new PersonPage(context);
    auto* photos = new PhotosPage(context);
    addPage(Screen::People, new PeoplePage(context), tr("All people"));
    addPage(Screen::Questions, new QuestionPage(context), tr("Questions"));
    addPage(Screen::Person, person, tr("A person"));
    addPage(Screen::Photos, photos, tr("Photos"));
    addPage(Screen::Family, new FamilyPage(context), tr("Family"));
    addPage(Screen::Contradictions, new ContradictionPage(context), tr("Contradicting dates"));
    addPage(Screen::Photo, new PhotoPage(context, *photos), tr("A photo"));
    addPage(Screen::Unknown, new UnknownPage(context), tr("Faces to ask somebody else"));
    addPage(Screen::Conflicts, new ConflictPage(context), tr("Contradictions"));
    addPage(Screen::Ignored, new IgnoredPage(context), tr("Ignored faces"));
    addPage(Screen::Files, new FilesPage(context), tr("Skipped and missing files"));
    addPage(Screen::Prints, new ReviewPage(context), tr("Pages to check"));
    pages_[Screen::More] = pages_[Screen::Questions];
    if (start.photo) {
        trail_.push_back({Screen::Photos});
        photos->refresh();
    } else if (start.face && start.screen != Screen::Person) {
        trail_.push_back({Screen::Person, start.face});
    }
    enter(exists(start) ? start : Place());

    connect(person, &PersonPage::exploreRequested, this, &PageStack::exploreRequested);
    connect(&context.document, &Document::changed, this, &PageStack::refresh);
    connect(this, &PageStack::placeChanged, this, [this] { context_.document.remember(place()); });
}

bool PageStack::exists(const Place& place) const {
    const Overview& overview = context_.overview();
    const FaceId face = place.face.value_or(0);
    switch (place.screen) {
        case Screen::Person:
        case Screen::More:
            return overview.personOf(face) != nullptr;
        case Screen::Questions:
            return !place.face || overview.personOf(face) != nullptr;
        case Screen::Photo:
            return place.photo ? overview.photo(*place.photo) != nullptr : overview.face(face) != nullptr;
        case Screen::Contradictions:
            return !overview.result().contradictions.empty();
        case Screen::Conflicts:
            return !overview.result().conflicts.empty();
        case Screen::Files:
            return !overview.catalog().skipped.empty() || overview.totals().missingPhotos > 0;
        case Screen::Prints:
            return !overview.doubtfulPages().empty();
        default:
            return true;
    }
}

void PageStack::go(const Place& place) {
    if (place == this->place() || !exists(place)) return;
    if (place.screen == Screen::People)
        trail_.clear();
    else
        trail_.push_back(this->place());
    enter(place);
}

void PageStack::goBack() {
    while (!trail_.empty() && !exists(trail_.back())) trail_.pop_back();
    const Place previous = trail_.empty() ? Place() : trail_.back();
    if (!trail_.empty()) trail_.pop_back();
    enter(previous);
}

void PageStack::enter(const Place& place) {
    context_.pictures.forgetRequests();
    context_.document.closeQuestion();
    Page* page = pages_.at(place.screen);
    setCurrentWidget(page);
    page->enter(place);
    if (isVisible()) page->setFocus();
    passFocusTo(page, this);
    Q_EMIT placeChanged();
}

void PageStack::refresh() {
    if (exists(place()))
        current()->refresh();
    else
        goBack();
}

void PageStack::addPage(Screen screen, Page* page, const QString& name) {
    pages_[screen] = page;
    page->setAccessibleName(name);
    addWidget(page);
    connect(page, &Page::navigate, this, &PageStack::go);
    connect(page, &Page::back, this, &PageStack::goBack);
    connect(page, &Page::placeChanged, this, &PageStack::placeChanged);
}

}  // namespace likeness::ui::people_workspace
