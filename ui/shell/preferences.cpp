#include "ui/shell/preferences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

#include "ui/common/theme.h"

namespace likeness::ui {

QStringList themeNames() {
    return {"system", "light", "dark"};
}

QString preferredTheme() {
    return QSettings().value("theme", "system").toString();
}

void applyTheme(const QString& name) {
    applyAppearance(name == "light"  ? Appearance::Light
                    : name == "dark" ? Appearance::Dark
                                     : Appearance::System);
}

PreferencesDialog::PreferencesDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Preferences"));
    const QSettings settings;

    auto* theme = new QComboBox;
    theme->addItems({tr("Follow the system"), tr("Light"), tr("Dark")});
    theme->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, themeNames().indexOf(preferredTheme()))));
    connect(theme, &QComboBox::currentIndexChanged, this, [](int index) {
        QSettings().setValue("theme", themeNames().at(index));
        applyTheme(preferredTheme());
    });

    const auto saveAs = [this](const char* key) {
        return [this, key](const QVariant& value) {
            QSettings().setValue(key, value);
            Q_EMIT peopleSettingsChanged();
        };
    };
    auto* recent = new QSpinBox;
    recent->setRange(1, 10);
    recent->setValue(settings.value("people/recentCount", 3).toInt());
    connect(recent, &QSpinBox::valueChanged, this, saveAs("people/recentCount"));

    auto* solo = new QCheckBox(tr("Prefer a photo of the person &alone as their most recent"));
    solo->setChecked(settings.value("people/soloLatest", true).toBool());
    connect(solo, &QCheckBox::toggled, this, saveAs("people/soloLatest"));

    auto* pairs = new QCheckBox(tr("Ask only about &pairs of faces, with no names or sheets"));
    pairs->setChecked(settings.value("people/pairsOnly", false).toBool());
    connect(pairs, &QCheckBox::toggled, this, saveAs("people/pairsOnly"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 20, 20, 16);
    form->setSpacing(14);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("&Theme"), theme);
    form->addRow(tr("&Recent photos on a person's page"), recent);
    form->addRow(solo);
    form->addRow(pairs);
    form->addRow(buttons);
}

}  // namespace likeness::ui
