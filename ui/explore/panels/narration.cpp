#include "ui/explore/panels/narration.h"

#include <QAction>
#include <QBoxLayout>

#include "core/search_lessons/pseudocode.h"
#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/slides/margin.h"

namespace likeness::ui::explore {

class Narration::Pseudocode : public QWidget {
public:
    std::vector<teaching::CodeLine> lines;
    int current = -1;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        slides::Sheet sheet(painter, palette());
        slides::paintPseudocode(sheet, rect(), lines, current);
    }
};

Narration::Narration(QWidget* parent)
    : QWidget(parent),
      heading_(makeLabel({}, TextStyle::Heading)),
      sentence_(makeLabel()),
      start_(makeAction(this, tr("Step through an approximation"), Qt::Key_T,
                        [this] {
                            stepping_ = !stepping_;
                            goTo(0);
                        })),
      back_(makeAction(this, tr("Back"), Qt::Key_B, [this] { goTo(position_ - 1); })),
      next_(makeAction(this, tr("Next"), Qt::Key_N, [this] { goTo(position_ + 1); })),
      last_(makeAction(this, tr("Result"), Qt::Key_R, [this] { goTo(static_cast<int>(steps_.size()) - 1); })),
      stepButtons_(new QWidget),
      lessonButtons_(new QWidget),
      code_(new Pseudocode) {
    sentence_->setObjectName("sentence");
    sentence_->setWordWrap(true);
    sentence_->setAlignment(Qt::AlignTop);
    for (QLabel* label : {heading_, sentence_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    (new QHBoxLayout(lessonButtons_))->setContentsMargins({});

    auto* buttons = new QHBoxLayout(stepButtons_);
    buttons->setContentsMargins({});
    buttons->addWidget(new ActionButton(back_));
    buttons->addWidget(new ActionButton(next_, ActionButton::Look::Primary));
    buttons->addWidget(new ActionButton(last_));
    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(lessonButtons_);
    top->addWidget(stepButtons_);
    top->addWidget(new ActionButton(start_));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(top);
    auto* words = new QHBoxLayout;
    words->setSpacing(16);
    words->addWidget(sentence_, 6);
    words->addWidget(code_, 5);
    column->addLayout(words);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    refresh();
}

void Narration::showFindings(const Findings& findings, Method chosen) {
    if (findings.scene.data != findings_.scene.data || !findings.scene.isSearchable() || findings.scene.roads)
        stepping_ = false;
    findings_ = findings;
    approximationChosen_ = isApproximation(chosen);
    const Method method = findings.approximationFor(chosen);
    if (std::exchange(method_, method) != method) position_ = 0;
    steps_ = stepping_ ? stepsOf(findings, method) : std::vector<Step>();
    refresh();
}

std::optional<Step> Narration::step() const {
    if (!stepping_ || steps_.empty()) return std::nullopt;
    return steps_[std::min<std::size_t>(position_, steps_.size() - 1)];
}

void Narration::addButtons(const QList<QAction*>& actions) {
    for (QAction* action : actions)
        lessonButtons_->layout()->addWidget(new ActionButton(action, ActionButton::Look::Quiet));
}

void Narration::stop() {
    if (std::exchange(stepping_, false)) goTo(0);
}

void Narration::goTo(int position) {
    position_ = std::clamp(position, 0, std::max(0, static_cast<int>(steps_.size()) - 1));
    refresh();
    Q_EMIT changed();
}

void Narration::refresh() {
    const Scene& scene = findings_.scene;
    const QString name = methodName(method_, scene.query.aggregate);
    const int count = static_cast<int>(steps_.size());
    start_->setEnabled(scene.isSearchable() && !scene.roads);
    start_->setIconText(stepping_ ? tr("Done") : tr("Step through %1").arg(name));
    stepButtons_->setVisible(stepping_);
    lessonButtons_->setVisible(stepping_ || scene.data->example || approximationChosen_);
    code_->setVisible(stepping_);
    code_->lines = pseudocodeOf(method_, scene.query);
    code_->current = step() ? lineOf(*step(), scene.query.aggregate) : -1;
    code_->update();
    QFont type = font();
    type.setPointSizeF(type.pointSizeF() * (stepping_ ? 1.35 : 1));
    sentence_->setFont(type);
    // A fixed height keeps the canvas still while the sentences change.
    sentence_->setFixedHeight((stepping_ ? 5 : 2) * QFontMetrics(type).lineSpacing() + 2);
    back_->setEnabled(step() && position_ > 0);
    for (QAction* forward : {next_, last_}) forward->setEnabled(step() && position_ + 1 < count);
    if (!stepping_) {
        heading_->setText(scene.edits->empty() ? scene.title : tr("%1 (P edited)").arg(scene.title));
        const QString hint =
            tr("Point at anything for its name and value; K pins it. The wheel zooms, and a drag with the "
               "right button pans.");
        sentence_->setText(!scene.about.isEmpty() ? scene.about
                           : scene.isSearchable() ? questionText(scene) + '\n' + hint
                                                  : hint);
    } else if (step()) {
        // From 0, as on the slides of the same run.
        heading_->setText(
            tr("%1: step %2 of %3").arg(name).arg(std::min(position_, count - 1)).arg(count - 1));
        sentence_->setText(sentenceFor(findings_, *step()));
    } else {
        const Outcome* outcome = findings_.outcome(method_);
        heading_->setText(name);
        sentence_->setText(
            findings_.tracing.candidates && outcome && outcome->candidates.empty()
                ? tr("There are more than %1 candidates. Choose a sampled method to step through.")
                      .arg(countText(kMostTracedCandidates))
                : tr("Running…"));
    }
}

}  // namespace likeness::ui::explore
