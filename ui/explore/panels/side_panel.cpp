#include "ui/explore/panels/side_panel.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QSlider>
#include <QSpinBox>

#include "ui/common/action_button.h"
#include "ui/common/labels.h"
#include "ui/common/plot_widget.h"
#include "ui/explore/panels/report.h"

namespace likeness::ui::explore {
namespace {

constexpr int kPhiDecimals = 4;  // enough to reach every count of the largest Q
constexpr double kLeastPhi = 1e-4;

/// Shows 0.4 and not 0.4000.
class PhiBox : public QDoubleSpinBox {
protected:
    QString textFromValue(double value) const override { return locale().toString(value, 'g', kPhiDecimals); }
    QSize sizeHint() const override { return QDoubleSpinBox::sizeHint() + QSize(8, 0); }
};

template <class Field, class Value>
void showQuietly(Field* field, Value value) {
    const QSignalBlocker quiet(field);
    if (field->value() != value) field->setValue(value);
}

}  // namespace

SidePanel::SidePanel(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      phiGesture_(document.newGesture()),
      phi_(new PhiBox),
      slider_(new QSlider(Qt::Horizontal)),
      question_(makeLabel({}, TextStyle::Quiet)),
      answerCount_(new QSpinBox),
      answers_(new ResultList(tr("Answers"), 3)),
      beta_(new QDoubleSpinBox),
      methods_(new ResultList(tr("Methods"), kMethods.size())),
      plot_(new PlotWidget) {
    answerCount_->setRange(1, kMostAnswers);
    answerCount_->setAccessibleName(tr("Number of answers"));
    answers_->setSelectionMode(QAbstractItemView::NoSelection);
    beta_->setRange(1, 10);
    beta_->setSingleStep(0.25);
    beta_->setAccessibleName(tr("Beta, for approximate nearest neighbours"));
    beta_->setToolTip(tr("The approximations may take a neighbour that is β times as far as the nearest."));
    plot_->setAccessibleName(tr("Plot of the value over phi"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(makeQuestion());
    column->addSpacing(4);
    column->addLayout(makeHeading(tr("Best of P"), tr("How many"), answerCount_));
    column->addWidget(answers_);
    column->addSpacing(4);
    column->addLayout(makeHeading(tr("Methods"), "β", beta_));
    column->addWidget(methods_);
    column->addSpacing(8);
    column->addWidget(plot_, 1);
    plot_->setMaximumHeight(320);
    column->addStretch();

    const auto edit = [this](const QString& label, const auto& change) {
        Scene scene = document_.scene();
        change(scene);
        document_.change(label, std::move(scene));
    };
    connect(answerCount_, &QSpinBox::valueChanged, this, [edit](int count) {
        edit(tr("Number of answers"), [&](Scene& scene) { scene.answers = count; });
    });
    connect(beta_, &QDoubleSpinBox::valueChanged, this,
            [edit](double beta) { edit(tr("Change of β"), [&](Scene& scene) { scene.beta = beta; }); });
    connect(methods_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) Q_EMIT methodChosen(methods_->rows()[row].method);
    });
    const auto chooseAnswer = [this] {
        const int at = answers_->currentRow();
        if (at >= 0 && answers_->rows()[at].row) Q_EMIT answerChosen(*answers_->rows()[at].row);
    };
    connect(answers_, &QListWidget::currentRowChanged, this, chooseAnswer);
    connect(answers_, &QListWidget::itemClicked, this, chooseAnswer);
    makeAction(this, tr("Next method"), Qt::Key_D, [this] {
        methods_->setCurrentRow((methods_->currentRow() + 1) % std::max(1, methods_->count()));
    });
    connect(plot_, &PlotWidget::clicked, this, [this](double phi) {
        setCounted(std::round(phi * static_cast<double>(document_.scene().query.group.size())));
    });
    connect(&document, &Document::changed, this, &SidePanel::followDocument);
    followDocument();
}

QLayout* SidePanel::makeQuestion() {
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
    top->addLayout(makeHeading({}, "φ", phi_), 1);
    phi_->setDecimals(kPhiDecimals);
    phi_->setRange(kLeastPhi, 1);
    phi_->setSingleStep(0.05);
    phi_->setAccessibleName(tr("Phi, the share of Q that counts"));
    phi_->setToolTip(tr("The share of Q that counts: above 0 and at most 1."));
    slider_->setRange(1, 100);
    slider_->setAccessibleName(tr("Phi in percent"));
    connect(phi_, &QDoubleSpinBox::valueChanged, this, &SidePanel::setPhi);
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
    question_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addLayout(middle);
    column->addWidget(question_);
    return column;
}

QLayout* SidePanel::makeHeading(const QString& title, const QString& caption, QWidget* field) {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(makeLabel(title, TextStyle::Heading), 1);
    QLabel* label = makeLabel(caption, TextStyle::Quiet);
    label->setBuddy(field);
    row->addWidget(label);
    row->addWidget(field);
    field->setProperty("keyboardTracking", false);
    return row;
}

void SidePanel::followDocument() {
    const Scene& scene = document_.scene();
    const bool sums = scene.query.aggregate == search::Aggregate::Sum;
    (sums ? sum_ : max_)->setChecked(true);
    showQuietly(phi_, scene.query.phi);
    showQuietly(slider_, qRound(scene.query.phi * 100));
    showQuietly(answerCount_, scene.answers);
    showQuietly(beta_, scene.beta);
    const QString counted = scene.query.group.empty() ? tr("the query points") : supportText(scene);
    question_->setText((sums ? tr("Total distance to %1") : tr("Greatest distance to %1")).arg(counted));
}

void SidePanel::showFindings(const Findings& findings, Method chosen) {
    const QSignalBlocker quietAnswers(answers_);
    const QSignalBlocker quietMethods(methods_);
    answers_->setRows(answerRows(findings));
    methods_->setRows(methodRows(findings));
    int current = 0;
    for (int row = 0; row < methods_->count(); ++row)
        if (methods_->rows()[row].method == chosen) current = row;
    methods_->setCurrentRow(current);

    const std::tuple plotted{findings.curve, findings.scene.query.phi, findings.scene.isSearchable()};
    if (std::exchange(plotted_, plotted) != plotted) plot_->setPlot(plotOverPhi(findings));
}

void SidePanel::setAggregate(search::Aggregate aggregate) {
    Scene scene = document_.scene();
    if (std::exchange(scene.query.aggregate, aggregate) != aggregate)
        document_.change(aggregate == search::Aggregate::Sum ? tr("Sum") : tr("Max"), std::move(scene));
}

void SidePanel::setPhi(double phi) {
    Scene scene = document_.scene();
    phi = std::clamp(phi, kLeastPhi, 1.0);
    if (std::exchange(scene.query.phi, phi) != phi)
        document_.change(tr("Change of φ"), std::move(scene), phiGesture_);
}

void SidePanel::stepPhi(int by) {
    const search::Query& query = document_.scene().query;
    if (query.group.empty()) return;
    setCounted(static_cast<double>(search::supportSize(query.phi, query.group.size())) + by);
}

void SidePanel::setCounted(double count) {
    const auto size = static_cast<double>(document_.scene().query.group.size());
    // Rounded down, so that the φ on display gives the same count on the command line.
    if (size > 0) setPhi(std::floor(std::max(count, 1.0) / size / kLeastPhi + 1e-6) / 1e4);
}

}  // namespace likeness::ui::explore
