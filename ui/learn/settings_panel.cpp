#include "ui/learn/settings_panel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QSpinBox>

#include "ui/common/action_button.h"
#include "ui/common/labels.h"

namespace likeness::ui::learn {
namespace {

using lessons::Scene;
using ModelKind = crowd::ErrorModel::Kind;

/// Follows the five kinds in the simulated crowd's list.
constexpr int kAsAssumed = 5;
/// Follows the four styles in the list of items.
constexpr int kPicturesChoice = 4;

int itemsChoiceOf(const Scene& scene) {
    return scene.rows.pictures.isEmpty() ? static_cast<int>(scene.items) : kPicturesChoice;
}

/// Shows no trailing zeros. Its range is wide, so that a wrong value can be typed and gets a reason.
class PlainNumberBox : public QDoubleSpinBox {
public:
    PlainNumberBox() {
        setDecimals(12);
        setRange(-1e9, 1e9);
    }
    QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest);
    }
};

}  // namespace

SettingsPanel::SettingsPanel(QAction* newSeed, const QList<QAction*>& switches)
    : form_(new QFormLayout), status_(makeLabel({}, TextStyle::Quiet)) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 10, 12, 8);
    column->addLayout(form_);
    form_->setVerticalSpacing(7);
    addFields();
    form_->addRow(new ActionButton(newSeed));
    column->addStretch();
    status_->setWordWrap(true);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column->addWidget(status_);
    for (QAction* action : switches) column->addWidget(new ActionButton(action));
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(content->sizeHint().width());
}

void SettingsPanel::addFields() {
    constexpr int kMostInt = std::numeric_limits<int>::max();
    items_ = new QComboBox;
    items_->addItems({tr("Faces"), tr("Hotels"), tr("Bars"), tr("CSV or list…"), tr("Pictures…")});
    addRow(tr("Items"), tr("What is compared"), items_);
    connect(items_, &QComboBox::activated, this, [this](int index) {
        items_->setCurrentIndex(itemsChoiceOf(scene_));
        if (index == kPicturesChoice) return Q_EMIT picturesWanted();
        const auto style = static_cast<lessons::ItemStyle>(index);
        if (style == lessons::ItemStyle::Rows) return Q_EMIT tableWanted();
        edit([style](Scene& scene) {
            scene.items = style;
            scene.rows = {};
        });
    });
    n_ = addWhole("n", tr("How many items, up to 4,096"), 0, Scene::kMostItems,
                  [this](Scene& scene) { scene.settings.n = n_->value(); });
    k_ = addWhole("k", tr("How many of the greatest; n or more sorts them all"), 1, kMostInt,
                  [this](Scene& scene) { scene.settings.k = k_->value(); });
    types_ = addWhole("J", tr("How many types"), 1, Scene::kMostItems,
                      [this](Scene& scene) { scene.population.types = types_->value(); });
    correlation_ =
        addWhole(tr("Correlation"), tr("The share of items whose type follows their value"), 0, 100,
                 [this](Scene& scene) { scene.population.correlation = correlation_->value() / 100.0; });
    correlation_->setSuffix("%");
    correlation_->setSingleStep(10);
    budget_ = addWhole(tr("Budget"), tr("The most questions to ask"), 0, kMostInt,
                       [this](Scene& scene) { scene.settings.budget = budget_->value(); });
    rounds_ = addWhole(tr("Rounds"), tr("The most rounds to take"), 1, kMostInt,
                       [this](Scene& scene) { scene.settings.rounds = rounds_->value(); });
    delta_ = addNumber("δ", tr("The allowed chance of a wrong result"), 0.05,
                       [this](Scene& scene) { scene.settings.delta = delta_->value(); });
    assumed_ = addModel(tr("Error"), tr("The error model that the algorithm assumes"),
                        [this](Scene& scene) { scene.settings.error = modelOf(assumed_); });
    actual_ = addModel(tr("Crowd"), tr("How the simulated crowd really errs"), [this](Scene& scene) {
        scene.crowd =
            actual_.kind->currentIndex() == kAsAssumed ? std::nullopt : std::optional(modelOf(actual_));
    });
    actual_.kind->addItem(tr("As assumed"));
    stopping_ = addChoice(tr("Votes"), tr("Stop once one side leads by enough, or take a fixed majority"),
                          {tr("Sequential †"), tr("Majority")}, [this](Scene& scene) {
                              scene.settings.stopping =
                                  static_cast<crowd::Stopping>(stopping_->currentIndex());
                          });
    seed_ = addWhole(tr("Seed"), tr("The same seed gives the same run"), 0, kMostInt,
                     [this](Scene& scene) { scene.settings.seed = seed_->value(); });
}

void SettingsPanel::edit(const Change& change) {
    if (showing_) return;
    Scene scene = scene_;
    try {
        change(scene);
    } catch (const std::invalid_argument& error) {
        return Q_EMIT refused(QString::fromUtf8(error.what()));
    }
    Q_EMIT edited(scene);
}

void SettingsPanel::addRow(const QString& label, const QString& help, QWidget* field) {
    QLabel* caption = makeLabel(label, TextStyle::Quiet);
    caption->setToolTip(help);
    caption->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Correlation")));
    field->setToolTip(help);
    field->setAccessibleName(label.trimmed());
    field->setAccessibleDescription(help);
    field->setFixedWidth(fontMetrics().horizontalAdvance(tr("Gap in value †")) + 40);
    field->installEventFilter(this);
    form_->addRow(caption, field);
}

QSpinBox* SettingsPanel::addWhole(const QString& label, const QString& help, int least, int most,
                                  const Change& change) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    addRow(label, help, box);
    connect(box, &QSpinBox::valueChanged, this, [this, change] { edit(change); });
    return box;
}

QDoubleSpinBox* SettingsPanel::addNumber(const QString& label, const QString& help, double step,
                                         const Change& change) {
    auto* box = new PlainNumberBox;
    box->setSingleStep(step);
    box->setKeyboardTracking(false);
    addRow(label, help, box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, change] { edit(change); });
    return box;
}

QComboBox* SettingsPanel::addChoice(const QString& label, const QString& help, const QStringList& choices,
                                    const Change& change) {
    auto* box = new QComboBox;
    box->addItems(choices);
    addRow(label, help, box);
    connect(box, &QComboBox::activated, this, [this, change] { edit(change); });
    return box;
}

SettingsPanel::ModelControls SettingsPanel::addModel(const QString& label, const QString& help,
                                                     const Change& change) {
    const QScopedValueRollback quiet(showing_, true);
    const ModelControls controls{
        addChoice(label, help,
                  {tr("Constant"), tr("Linear"), tr("Exponential"), tr("Gap in value †"), tr("Human †")},
                  change),
        addNumber("   p", tr("The chance of a wrong answer, below 0.5"), 0.05, change),
        addNumber(tr("   scale"), tr("The error is 1 / (1 + e^(gap / scale))"), 1, change)};
    const QStringList meanings{tr("Every answer is wrong with the chance p"),
                               tr("Wrong with the chance 1 / (gap + 2), for the gap in rank"),
                               tr("Wrong with the chance 1 / 2^(gap + 1), for the gap in rank"),
                               tr("Items of nearly the same value are confused"),
                               tr("Fitted to real answers on age, where people share their mistakes")};
    for (int kind = 0; kind < meanings.size(); ++kind)
        controls.kind->setItemData(kind, meanings[kind], Qt::ToolTipRole);
    controls.error->setValue(0.2);
    controls.scale->setValue(2);
    return controls;
}

crowd::ErrorModel SettingsPanel::modelOf(const ModelControls& controls) {
    switch (static_cast<ModelKind>(controls.kind->currentIndex())) {
        case ModelKind::Constant:
            return crowd::ErrorModel::constant(controls.error->value());
        case ModelKind::Linear:
            return crowd::ErrorModel::linear();
        case ModelKind::Exponential:
            return crowd::ErrorModel::exponential();
        case ModelKind::ValueGap:
            return crowd::ErrorModel::valueGap(controls.scale->value());
        default:
            return crowd::ErrorModel::human();
    }
}

void SettingsPanel::showModel(const ModelControls& controls, const std::optional<crowd::ErrorModel>& model,
                              bool visible) {
    controls.kind->setCurrentIndex(model ? static_cast<int>(model->kind()) : kAsAssumed);
    form_->setRowVisible(controls.kind, visible);
    for (const auto& [box, kind] :
         {std::pair{controls.error, ModelKind::Constant}, {controls.scale, ModelKind::ValueGap}}) {
        const bool used = model && model->kind() == kind;
        if (used) box->setValue(model->parameter());
        form_->setRowVisible(box, visible && used);
    }
}

void SettingsPanel::showScene(const Scene& scene, int itemCount) {
    const QScopedValueRollback quiet(showing_, true);
    scene_ = scene;
    const crowd::Settings& settings = scene.settings;
    const auto show = [this](auto* box, auto value, bool visible) {
        box->setValue(value);
        form_->setRowVisible(box, visible);
    };
    items_->setCurrentIndex(itemsChoiceOf(scene));
    n_->setValue(scene.generatesItems() ? settings.n : itemCount);
    n_->setEnabled(scene.generatesItems());
    show(k_, settings.k,
         settings.problem == crowd::Problem::TopK || settings.problem == crowd::Problem::GroupTopK);
    show(types_, scene.population.types, scene.generatesItems() && !crowd::isRanking(settings.problem));
    show(correlation_, qRound(scene.population.correlation * 100),
         scene.generatesItems() && settings.problem == crowd::Problem::Correlated);
    show(budget_, static_cast<int>(settings.budget.value_or(0)), settings.budget.has_value());
    show(rounds_, settings.rounds.value_or(1), settings.rounds.has_value());
    show(delta_, settings.delta, !settings.budget);
    showModel(assumed_, settings.error, true);
    showModel(actual_, scene.crowd, !scene.answers);
    stopping_->setCurrentIndex(static_cast<int>(settings.stopping));
    form_->setRowVisible(stopping_, !settings.rounds);
    seed_->setValue(static_cast<int>(settings.seed));
}

bool SettingsPanel::eventFilter(QObject* field, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !qobject_cast<QAbstractSpinBox*>(field))
        return QScrollArea::eventFilter(field, event);
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool letter = key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z;
    if (key->modifiers() != Qt::NoModifier || (!letter && key->key() != Qt::Key_Space)) return false;
    Q_EMIT finished();
    return true;
}

void SettingsPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        Q_EMIT finished();
    else
        QScrollArea::keyPressEvent(event);
}

}  // namespace likeness::ui::learn
