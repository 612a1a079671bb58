#include "ui/people/dialogs/answerer_dialog.h"

#include "ui/people/document/names.h"

namespace likeness::ui::people_workspace {

AnswererDialog::AnswererDialog(Document& document, QWidget* parent, const Document::Then& handedOver)
    : QInputDialog(parent) {
    setWindowTitle(tr("Ask somebody else"));
    setAttribute(Qt::WA_DeleteOnClose);
    setLabelText(
        tr("Who takes the keyboard? Their answers are kept under their name,\nand they are asked about the "
           "faces that others did not know."));
    QStringList known;
    for (const people::Answerer& answerer : document.overview()->result().answerers)
        if (!answerer.name.empty()) known << QString::fromStdString(answerer.name);
    setComboBoxEditable(true);
    setComboBoxItems(known);
    connect(this, &QInputDialog::textValueSelected, &document,
            [&document, known, handedOver](const QString& typed) {
                if (album::cleanName(typed).isEmpty()) return;
                const auto same =
                    std::ranges::find_if(known, [&](const QString& name) { return isSameName(name, typed); });
                document.setAnswerer((same == known.end() ? album::cleanName(typed) : *same).toStdString());
                handedOver();
            });
    open();
}

}  // namespace likeness::ui::people_workspace
