#pragma once

#include <QLabel>
#include <QScrollArea>

#include "core/learn/scene.h"

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;

namespace likeness::ui::learn {

/// The controls of a scene. It shows only those that the lesson uses.
class SettingsPanel : public QScrollArea {
    Q_OBJECT

public:
    SettingsPanel(QAction* newSeed, const QList<QAction*>& switches);

    /// `itemCount` is the n to show for hotels and rows.
    void showScene(const lessons::Scene& scene, int itemCount);
    void showStatus(const QString& message) { status_->setText(message); }

Q_SIGNALS:
    void edited(const lessons::Scene& scene);
    /// A control holds a value that no scene can have.
    void refused(const QString& message);
    void tableWanted();
    void picturesWanted();
    /// The user has finished typing in a field.
    void finished();

protected:
    /// No number has a space or a letter, so those keys leave the field and act as shortcuts.
    bool eventFilter(QObject* field, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A choice of error model, with the field for its parameter.
    struct ModelControls {
        QComboBox* kind;
        QDoubleSpinBox* error;
        QDoubleSpinBox* scale;
    };
    using Change = std::function<void(lessons::Scene&)>;

    void addFields();
    void edit(const Change& change);
    void addRow(const QString& label, const QString& help, QWidget* field);
    QSpinBox* addWhole(const QString& label, const QString& help, int least, int most, const Change& change);
    QDoubleSpinBox* addNumber(const QString& label, const QString& help, double step, const Change& change);
    QComboBox* addChoice(const QString& label, const QString& help, const QStringList& choices,
                         const Change& change);
    ModelControls addModel(const QString& label, const QString& help, const Change& change);
    static crowd::ErrorModel modelOf(const ModelControls& controls);
    void showModel(const ModelControls& controls, const std::optional<crowd::ErrorModel>& model,
                   bool visible);

    lessons::Scene scene_;
    bool showing_ = false;
    QFormLayout* form_;
    QLabel* status_;
    QComboBox* items_;
    QSpinBox* n_;
    QSpinBox* k_;
    QSpinBox* types_;
    QSpinBox* correlation_;
    QSpinBox* budget_;
    QSpinBox* rounds_;
    QDoubleSpinBox* delta_;
    ModelControls assumed_;
    ModelControls actual_;
    QComboBox* stopping_;
    QSpinBox* seed_;
};

}  // namespace likeness::ui::learn
