#include "core/album/library/letters.h"

#include "core/album/library/database.h"
#include "core/album/library/id_list.h"

namespace likeness::library {

std::vector<Letter> readLetters(Database& database) {
    std::vector<Letter> letters;
    auto rows = database.select(
        "SELECT code, recipient, written, to_name, to_date FROM letters ORDER BY written DESC, rowid DESC");
    while (rows.next())
        letters.push_back({rows.text(0), rows.text(1), rows.integer(2), idsFromJson(database, rows.blob(3)),
                           idsFromJson(database, rows.blob(4))});
    return letters;
}

void saveLetter(Database& database, const Letter& letter) {
    database.run(
        "REPLACE INTO letters VALUES (?, ?, ?, ?, ?)",
        {letter.code, letter.recipient, letter.written, idsToJson(letter.toName), idsToJson(letter.toDate)});
}

}  // namespace likeness::library
