#include "ui/people/pictures/sides.h"

namespace likeness::ui::people_workspace {

library::Photo pageOf(const library::Photo& photo, int quarterTurns) {
    library::Photo page = photo;
    page.faces.clear();
    page.part = {photo.part.page};
    if (quarterTurns != 0) page.part = photos::turned(page.part, quarterTurns);
    return page;
}

std::optional<library::Photo> otherSideOf(const Overview& overview, const library::Photo& photo) {
    if (const library::Photo* back = overview.photo(photo.back)) return *back;
    // A photo that was only turned has an outline too, but nothing around it.
    constexpr double kMostOfPage = 0.98;
    const QSizeF print = photos::sizeOf(photo.part, photo.size);
    if (print.width() * print.height() > kMostOfPage * photo.size.width() * photo.size.height())
        return std::nullopt;
    return pageOf(photo, photos::quarterTurnsOf(photo.part, photo.size));
}

}  // namespace likeness::ui::people_workspace
