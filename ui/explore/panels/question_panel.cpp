#include "ui/explore/panels/question_panel.h"

#include <QActionGroup>

#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/explore/panels/fields.h"

namespace likeness::ui::explore {
namespace {

constexpr int kPhiDecimals = 4;  // enough to reach every count of the largest Q
constexpr double kLeastPhi = 1e-4;

/// Shows 0.4 and not 0.4000.
class PhiBox : public QDoubleSpinBox {
protected:
    QString textFromValue(double value) const override { return locale().toString(value, 'g', kPhiDecimals); }
    /// Takes 70% too.
    double valueFromText(const QString& text) const override {
        return text.endsWith(u'%') ? locale().toDouble(text.chopped(1)) / 100
                                   : QDoubleSpinBox::valueFromText(text);
    }
    QValidator::State validate(QString& text, int& position) const override {
        bool isNumber = false;
        const double percent = locale().toDouble(QString(text).remove(u'%'), &isNumber);
        if (!isNumber || percent <= 0 || percent > 100) return QDoubleSpinBox::validate(text, position);
        if (text.endsWith(u'%')) return QValidator::Acceptable;
        return percent > 1 ? QValidator::Intermediate : QDoubleSpinBox::validate(text, position);
    }
    QSize sizeHint() const override { return QDoubleSpinBox::sizeHint() + QSize(8, 0); }
};

}  // namespace

QuestionPanel::QuestionPanel(Document& document, QWidget* canvas)
    : document_(document),
      phiGesture_(document.newGesture()),
      phi_(new PhiBox),
      slider_(new QSlider(Qt::Horizontal)),
      question_(makeLabel({}, TextStyle::Quiet)) {
    sum_ = makeAction(this, tr("Sum"), Qt::Key_U, [this] { setAggregate(search::Aggregate::Sum); });
    max_ = makeAction(this, tr("Max"), Qt::Key_M, [this] { setAggregate(search::Aggregate::Max); });
    sum_->setToolTip(tr("Find the point with the least total distance"));
    max_->setToolTip(tr("Find the point whose greatest distance is least"));
    auto* aggregates = new QActionGroup(this);
    auto* top = new QHBoxLayout;
    for (QAction* action : {sum_, max_}) {
        aggregates->addAction(action)->setCheckable(true);
        top->addWidget(new ActionButton(action));
    }
    top->addLayout(makeFieldRow(nullptr, "φ", phi_, canvas), 1);
    phi_->setDecimals(kPhiDecimals);
    phi_->setRange(kLeastPhi, 1);
    phi_->setSingleStep(0.05);
    phi_->setAccessibleName(tr("Phi, the share of Q that counts"));
    phi_->setToolTip(tr("The share of Q that counts: above 0 and at most 1, such as 0.7 or 70%."));
    slider_->setRange(1, 100);
    slider_->setAccessibleName(tr("Phi in percent"));
    connect(phi_, &QDoubleSpinBox::valueChanged, this, &QuestionPanel::setPhi);
    connect(slider_, &QSlider::valueChanged, this, [this](int percent) { setPhi(percent / 100.0); });
    connect(slider_, &QSlider::sliderPressed, this, [this] { phiGesture_ = document_.newGesture(); });

    QAction* fewer =
        makeAction(this, tr("Count one query point fewer"), Qt::Key_BracketLeft, [this] { stepPhi(-1); });
    QAction* more =
        makeAction(this, tr("Count one query point more"), Qt::Key_BracketRight, [this] { stepPhi(1); });
    fewer->setIconText(tr("Fewer"));
    more->setIconText(tr("More"));
    auto* middle = new QHBoxLayout;
    middle->addWidget(new ActionButton(fewer, ActionButton::Look::Quiet));
    middle->addWidget(slider_, 1);
    middle->addWidget(new ActionButton(more, ActionButton::Look::Quiet));
    question_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    question_->setWordWrap(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(top);
    column->addLayout(middle);
    column->addWidget(question_);
    connect(&document, &Document::changed, this, &QuestionPanel::followDocument);
}

void QuestionPanel::followDocument() {
    const Scene& scene = document_.scene();
    const bool sums = scene.query.aggregate == search::Aggregate::Sum;
    (sums ? sum_ : max_)->setChecked(true);
    showQuietly(phi_, scene.query.phi);
    showQuietly(slider_, qRound(scene.query.phi * 100));
    const QString counted = scene.query.group.empty() ? tr("the query points") : supportText(scene);
    question_->setText(
        scene.roads
            ? (sums ? tr("Total %1 for %2") : tr("Greatest %1 for %2")).arg(measureText(scene), counted)
            : (sums ? tr("Total distance to %1") : tr("Greatest distance to %1")).arg(counted));
}

void QuestionPanel::setAggregate(search::Aggregate aggregate) {
    Scene scene = document_.scene();
    if (std::exchange(scene.query.aggregate, aggregate) != aggregate)
        document_.change(aggregate == search::Aggregate::Sum ? tr("Sum") : tr("Max"), std::move(scene));
}

void QuestionPanel::setPhi(double phi) {
    Scene scene = document_.scene();
    phi = std::clamp(phi, kLeastPhi, 1.0);
    if (std::exchange(scene.query.phi, phi) != phi)
        document_.change(tr("Change of φ"), std::move(scene), phiGesture_);
}

void QuestionPanel::stepPhi(int by) {
    const search::Query& query = document_.scene().query;
    const std::size_t steps = phiSteps(query);
    if (steps > 0)
        snapPhi((static_cast<double>(search::supportSize(query.phi, steps)) + by) /
                static_cast<double>(steps));
}

void QuestionPanel::snapPhi(double phi) {
    const auto steps = static_cast<double>(phiSteps(document_.scene().query));
    // Rounded down, so that the φ on display gives the same count on the command line.
    if (steps > 0)
        setPhi(std::floor(std::max(std::round(phi * steps), 1.0) / steps / kLeastPhi + 1e-6) / 1e4);
}

}  // namespace likeness::ui::explore
