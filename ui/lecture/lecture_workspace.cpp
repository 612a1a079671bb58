#include "ui/lecture/lecture_workspace.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHideEvent>
#include <QListWidget>
#include <QMenu>

#include "core/common/io/files.h"
#include "core/lectures/shipped.h"
#include "ui/common/action_button.h"
#include "ui/common/focus.h"
#include "ui/common/labels.h"
#include "ui/lecture/lecture_deck.h"
#include "ui/lecture/presenter.h"
#include "ui/lecture/slide_dialog.h"

namespace likeness::ui::lecture {

using teaching::Lecture;

LectureWorkspace::LectureWorkspace()
    : side_(new QWidget), list_(new QListWidget), presenter_(new Presenter(lecture_)), exporter_(this) {
    makeFileActions();
    makeEditActions();
    list_->setAccessibleName(tr("Slides"));
    list_->setFocusPolicy(Qt::NoFocus);  // the arrow keys already move through it
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setSpacing(2);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);  // or the titles wrap for another width
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setBackgroundRole(QPalette::Window);
    QLabel* status = makeLabel({}, TextStyle::Quiet);
    status->setWordWrap(true);
    side_->setFixedWidth(fontMetrics().height() * 16);
    auto* side = new QVBoxLayout(side_);
    side->setContentsMargins(8, 0, 4, 6);
    side->addWidget(list_, 1);
    side->addWidget(status);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_ = makeBar());
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addWidget(side_);
    row->addWidget(presenter_, 1);
    presenter_->addToBar(exitButton_ = new ActionButton(stopPresenting_, ActionButton::Look::Quiet));
    exitButton_->hide();
    passFocusTo(&presenter_->view(), this);

    connect(list_, &QListWidget::currentRowChanged, presenter_, &Presenter::showSlide);
    connect(list_, &QListWidget::itemDoubleClicked, edit_, &QAction::trigger);
    connect(presenter_, &Presenter::slideChanged, this, [this](int index) {
        const QSignalBlocker quiet(list_);
        list_->setCurrentRow(index);
        openScene_->setEnabled(list_->count() > 0 &&
                               lecture_.slides[index].source != teaching::Slide::Source::Words);
    });
    connect(&exporter_, &slides::Exporter::reported, status, &QLabel::setText);
    connect(&reading_, &LatestJob::failed, this,
            [this](const QString& message) { showError(this, message); });
    showLecture(0);
}

void LectureWorkspace::makeFileActions() {
    QAction* blank = makeAction(this, tr("&New lecture"), QKeySequence("Ctrl+N"),
                                [this] { replace([] { return Lecture{tr("A lecture")}; }); });
    QAction* file = makeAction(this, tr("&Open a lecture…"), QKeySequence("Ctrl+O"), [this] {
        exporter_
            .ask(tr("Open a lecture"), tr("Lectures (*.%1);;All files (*)").arg(teaching::kLectureSuffix),
                 [this](const QString& path) { open(path); })
            ->open();
    });
    auto* menu = new QMenu(this);
    const QList shipped{
        menu->addAction(tr("The &crowd: max, top-k and groups"), [this] { replace(lectures::crowdLecture); }),
        menu->addAction(tr("Flexible a&ggregate search"), [this] { replace(lectures::searchLecture); })};
    menu->addSeparator();
    menu->addActions({blank, file});
    choose_ = makeAction(this, tr("Lectures"), Qt::Key_X, [this, menu] {
        menu->popup(presenter_->mapToGlobal(QPoint(side_->isVisible() ? 12 - side_->width() : 12, 0)));
        menu->setActiveAction(menu->actions().first());
    });
    webPage_ = makeAction(this, tr("Export a we&b page…"), QKeySequence("Ctrl+Shift+H"), [this] {
        exporter_.exportWebPage(slides::fileStem(lecture_.title), deckOf(lecture_, font()));
    });
    pdf_ = makeAction(this, tr("Export slides as PD&F…"), QKeySequence("Ctrl+Shift+F"), [this] {
        exporter_.exportPdf(slides::fileStem(lecture_.title), deckOf(lecture_, font()));
    });
    menus_.file =
        shipped +
        QList<QAction*>{
            nullptr, blank,
            file,    makeAction(this, tr("&Save the lecture…"), QKeySequence("Ctrl+S"), [this] { save(); }),
            nullptr, webPage_,
            pdf_};
}

void LectureWorkspace::makeEditActions() {
    undo_ = makeAction(this, tr("&Undo"), QKeySequence("Ctrl+Z"), [this] {
        const int slide = history_.back().second;
        lecture_ = std::move(history_.back().first);
        history_.pop_back();
        showLecture(slide);
    });
    words_ = makeAction(this, tr("Add a slide of &words…"), Qt::Key_N, [this] { editSlide(true); });
    edit_ = makeAction(this, tr("&Edit the slide…"), Qt::Key_F2, [this] { editSlide(false); });
    QAction* remove = makeAction(this, tr("&Delete the slide"), Qt::Key_Delete, [this] {
        Lecture next = lecture_;
        next.slides.erase(next.slides.begin() + presenter_->slide());
        change(next, presenter_->slide());
    });
    QAction* up =
        makeAction(this, tr("Move the slide up"), QKeySequence("Ctrl+Up"), [this] { moveSlide(-1); });
    QAction* down =
        makeAction(this, tr("Move the slide down"), QKeySequence("Ctrl+Down"), [this] { moveSlide(1); });
    openScene_ = makeAction(this, tr("Open the scene in its workspace"), Qt::Key_O,
                            [this] { Q_EMIT sceneWanted(lecture_.slides[presenter_->slide()]); });
    present_ = makeAction(this, tr("Present"), Qt::Key_F5, [this] { setPresenting(present_->isChecked()); });
    present_->setCheckable(true);
    stopPresenting_ =
        makeAction(this, tr("Stop presenting"), Qt::Key_Escape, [this] { setPresenting(false); });
    stopPresenting_->setEnabled(false);
    slideActions_ = {edit_, remove, up, down, webPage_, pdf_};
    menus_.edit = {undo_, nullptr, words_, edit_, up, down, remove};
    menus_.view = {openScene_, present_};
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions({edit_, up, down, remove, openScene_});
}

QWidget* LectureWorkspace::makeBar() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 6, 12, 6);
    row->setSpacing(4);
    const auto add = [row](QAction* action, const QString& label, ActionButton::Look look) {
        action->setIconText(label);
        row->addWidget(new ActionButton(action, look));
    };
    using enum ActionButton::Look;
    add(choose_, tr("Lectures"), Plain);
    add(words_, tr("Add words"), Quiet);
    add(edit_, tr("Edit"), Quiet);
    add(openScene_, tr("Open the scene"), Quiet);
    row->addStretch();
    add(webPage_, tr("Web page"), Plain);
    add(pdf_, tr("PDF"), Plain);
    add(present_, tr("Present"), Plain);
    return bar;
}

void LectureWorkspace::open(const QString& path) {
    replace([path] { return teaching::readLecture(path); });
}

QString LectureWorkspace::unsavedWork() const {
    return kept_ && lecture_ != *kept_ ? tr("The changes to the lecture are not saved.") : QString();
}

void LectureWorkspace::replace(const std::function<Lecture()>& make) {
    const auto read = [this, make] {
        reading_.start([make](const std::stop_token&) { return make(); },
                       [this](const Lecture& lecture) {
                           kept_ = lecture_ = lecture;
                           history_.clear();
                           showLecture(0);
                       });
    };
    if (unsavedWork().isEmpty()) return read();
    confirmLoss(this, tr("Discard the changes"), tr("Leave this lecture?"), unsavedWork(), read,
                [this, make] { save([this, make] { replace(make); }); });
}

void LectureWorkspace::addSlide(const teaching::Slide& slide) {
    if (lecture_.slides.size() == Lecture::kMostSlides)
        return showError(window(), tr("A lecture holds at most %1 slides.").arg(Lecture::kMostSlides));
    if (!kept_) {
        reading_.cancel();
        kept_ = lecture_ = {tr("A lecture")};
    }
    Lecture next = lecture_;
    const int place = next.slides.empty() ? 0 : presenter_->slide() + 1;
    next.slides.insert(next.slides.begin() + place, slide);
    change(next, place);
}

void LectureWorkspace::change(Lecture lecture, int shown) {
    history_.emplace_back(std::exchange(lecture_, std::move(lecture)), presenter_->slide());
    showLecture(shown);
}

void LectureWorkspace::showLecture(int slide) {
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const teaching::Slide& each : lecture_.slides)
            list_->addItem(QString("%1. %2").arg(QString::number(list_->count() + 1),
                                                 each.title.isEmpty() ? tr("Untitled") : each.title));
    }
    for (QAction* action : slideActions_) action->setEnabled(!lecture_.slides.empty());
    undo_->setEnabled(!history_.empty());
    presenter_->showSlide(slide);
}

void LectureWorkspace::editSlide(bool isNew) {
    auto* dialog = new SlideDialog(lecture_.title,
                                   isNew ? teaching::Slide() : lecture_.slides[presenter_->slide()], this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, isNew] {
        if (isNew) {
            addSlide(dialog->slide());
        } else {
            Lecture next = lecture_;
            next.slides[presenter_->slide()] = dialog->slide();
            change(next, presenter_->slide());
        }
        lecture_.title = dialog->lectureTitle();  // within the same undo step
    });
    dialog->open();
}

void LectureWorkspace::moveSlide(int by) {
    const int from = presenter_->slide();
    if (from + by < 0 || from + by >= std::ssize(lecture_.slides)) return;
    Lecture next = lecture_;
    std::swap(next.slides[from], next.slides[from + by]);
    change(next, from + by);
}

void LectureWorkspace::save(const std::function<void()>& then) {
    exporter_.saveAs(
        slides::fileStem(lecture_.title) + '.' + teaching::kLectureSuffix,
        tr("Lectures (*.%1)").arg(teaching::kLectureSuffix),
        [lecture = lecture_](const QString& path, auto&&...) {
            io::saveFile(path, teaching::lectureToJson(lecture));
        },
        [this, then, lecture = lecture_](const QString& /*path*/) {
            kept_ = lecture;
            if (then) then();
        });
}

void LectureWorkspace::showEvent(QShowEvent* /*event*/) {
    if (!kept_ && !reading_.isRunning()) replace(lectures::crowdLecture);
}

void LectureWorkspace::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && present_->isChecked()) setPresenting(false);
}

void LectureWorkspace::setPresenting(bool presenting) {
    present_->setChecked(presenting);
    stopPresenting_->setEnabled(presenting);
    exitButton_->setVisible(presenting);
    bar_->setVisible(!presenting);
    side_->setVisible(!presenting);
    presenter_->view().setPresenting(presenting);
    if (isVisible()) setFocus();
    Q_EMIT presentingChanged(presenting);
}

}  // namespace likeness::ui::lecture
