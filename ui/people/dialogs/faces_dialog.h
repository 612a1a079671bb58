#pragma once

#include <QDialog>

#include "ui/people/context.h"

namespace likeness::ui::people_workspace {

/// Before an edit of whole people, shows the faces that it speaks of: a tile of the grid has only one face,
/// which may be a guess. It opens at once, and deletes itself. People are given by any face.
class FacesDialog : public QDialog {
    Q_OBJECT

public:
    static void merge(const Context& context, const Faces& people, FaceId into, QWidget* parent,
                      const Document::Then& merged);
    /// For those of the people whose name is a guess.
    static void confirmNames(const Context& context, const Faces& people, QWidget* parent);
    /// Does not ask where each of the people has one photo.
    static void ignore(const Context& context, const Faces& people, QWidget* parent);

private:
    struct Words {
        QString action;
        QString question;
        QString hint;
    };
    using Caption = QString (*)(const Overview&, FaceId);

    FacesDialog(const Context& context, const Words& words, const Faces& faces, Caption caption,
                QWidget* parent, const Document::Then& confirmed);
};

}  // namespace likeness::ui::people_workspace
