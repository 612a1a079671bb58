#include "ui/common/labels.h"

#include <QMessageBox>
#include <QPushButton>

namespace likeness::ui {

QLabel* makeLabel(const QString& text, TextStyle style) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (style == TextStyle::Quiet) label->setForegroundRole(QPalette::PlaceholderText);
    if (style == TextStyle::Heading || style == TextStyle::Title) {
        QFont font = label->font();
        font.setWeight(QFont::DemiBold);
        if (style == TextStyle::Title) font.setPointSizeF(font.pointSizeF() * 1.7);
        label->setFont(font);
    }
    return label;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

void showError(QWidget* parent, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Likeness", {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void confirmLoss(QWidget* parent, const QString& action, const QString& question, const QString& loss,
                 const std::function<void()>& confirmed, const std::function<void()>& save) {
    auto* box = new QMessageBox(QMessageBox::Warning, action, question, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText(loss);
    const QPushButton* confirm = box->addButton('&' + action, QMessageBox::DestructiveRole);
    box->setDefaultButton(QMessageBox::Cancel);
    if (save) {
        QPushButton* keep = box->addButton(QObject::tr("&Save…"), QMessageBox::AcceptRole);
        box->setDefaultButton(keep);
        QObject::connect(keep, &QPushButton::clicked, parent, save, Qt::QueuedConnection);
    }
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(confirm, &QPushButton::clicked, parent, confirmed, Qt::QueuedConnection);
    box->open();
}

bool reportingErrors(QWidget* parent, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        showError(parent, QString::fromUtf8(error.what()));
        return false;
    }
}

}  // namespace likeness::ui
