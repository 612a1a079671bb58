#include "core/album/session/names.h"

namespace likeness::album {

people::Name personMeantBy(const people::Name& typed, const std::vector<people::NamedPerson>& named) {
    const QString text = library::cleanName(QString::fromStdString(typed.text));
    const QString folded = library::foldedName(text);
    std::vector<people::Name> meant;
    for (const people::NamedPerson& person : named)
        if (typed.identity.empty() ? folded == library::foldedName(QString::fromStdString(person.name))
                                   : typed.identity == person.identity)
            meant.push_back({person.name, person.identity});
    if (meant.size() > 1)
        std::erase_if(meant, [&](const people::Name& each) { return each.text != text.toStdString(); });
    return meant.size() == 1 ? meant.front() : people::Name{text.toStdString()};
}

}  // namespace likeness::album
