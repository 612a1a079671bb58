#pragma once

#include "ui/people/pages/page.h"

namespace likeness::ui::people_workspace {

class FileProblems;

/// The files that a scan skipped, each with its reason, and the photos that are missing.
class FilesPage : public Page {
    Q_OBJECT

public:
    explicit FilesPage(const Context& context);

    void refresh() override;

private:
    FileProblems* problems_;
};

}  // namespace likeness::ui::people_workspace
