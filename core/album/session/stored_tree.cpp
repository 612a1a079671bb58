#include "core/album/session/stored_tree.h"

#include <QSet>

#include <charconv>

#include "core/album/library/catalog.h"
#include "core/album/session/tree_matching.h"

namespace likeness::album {
namespace {

// A person is a line of fields, and a field a list of items. No name or id has a control character.
constexpr char kEndOfItem = '\x1f';
constexpr char kEndOfField = '\t';
constexpr char kEndOfPerson = '\n';

/// Calls `field` for each in the stored order.
template <class Entry, class Field>
void forFields(Entry& entry, Field field) {
    field(entry.identity), field(entry.treeId), field(entry.uid), field(entry.name), field(entry.otherNames);
    field(entry.foldedNames), field(entry.callNames), field(entry.sex), field(entry.born), field(entry.died);
    field(entry.parents), field(entry.partners), field(entry.spouses);
}

struct EntryWriter {
    void put(const std::string& item) { text += item; }
    void put(std::int64_t number) { text += std::to_string(number); }
    void put(people::Sex sex) { put(static_cast<int>(sex)); }
    void put(const std::optional<people::DateRange>& date) {
        if (date) put(std::vector<std::int64_t>{date->from, date->to, date->approximate});
    }
    template <class Item>
    void put(const std::vector<Item>& items) {
        for (const Item& item : items) put(item), text += kEndOfItem;
    }

    std::string text;
};

QByteArray storedEntries(const TreeEntries& entries) {
    EntryWriter writer;
    for (const TreeEntry& entry : entries) {
        forFields(entry, [&](const auto& field) { writer.put(field), writer.text += kEndOfField; });
        writer.text += kEndOfPerson;
    }
    return QByteArray::fromStdString(writer.text);
}

struct EntryReader {
    static std::string_view takeUpTo(char end, std::string_view& text) {
        const std::string_view part = text.substr(0, text.find(end));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
        return part;
    }

    void get(std::string_view text, std::string& item) { item = text; }
    void get(std::string_view text, std::integral auto& number) {
        if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
            database.failAsDamaged();
    }
    void get(std::string_view text, people::Sex& sex) {
        sex = text == "1" ? people::Sex::Female : text == "2" ? people::Sex::Male : people::Sex::Unknown;
    }
    void get(std::string_view text, std::optional<people::DateRange>& date) {
        if (text.empty()) return;
        get(takeUpTo(kEndOfItem, text), date.emplace().from);
        get(takeUpTo(kEndOfItem, text), date->to);
        date->approximate = text.starts_with('1');
    }
    template <class Item>
    void get(std::string_view text, std::vector<Item>& items) {
        while (!text.empty()) get(takeUpTo(kEndOfItem, text), items.emplace_back());
    }

    library::Database& database;
};

TreeEntries entriesIn(library::Database& database, const QString& column) {
    const QByteArray stored = database.scalar("SELECT " + column + " FROM tree").toByteArray();
    EntryReader reader{database};
    TreeEntries entries(stored.count(kEndOfPerson));
    std::string_view text(stored.constData(), stored.size());
    const auto isNobody = [&](int place) { return place < 0 || place >= std::ssize(entries); };
    for (TreeEntry& entry : entries) {
        std::string_view line = EntryReader::takeUpTo(kEndOfPerson, text);
        forFields(entry, [&](auto& field) { reader.get(EntryReader::takeUpTo(kEndOfField, line), field); });
        if (entry.foldedNames.empty() || std::ranges::any_of(entry.parents, isNobody) ||
            std::ranges::any_of(entry.partners, isNobody))
            database.failAsDamaged();
    }
    return entries;
}

}  // namespace

std::shared_ptr<const Tree> readTree(library::Database& database) {
    TreeEntries entries = entriesIn(database, "people");
    return std::make_shared<const Tree>(
        database.scalar("SELECT file_name FROM tree").toString(),
        people::FamilyTree(std::make_move_iterator(entries.begin()), std::make_move_iterator(entries.end())));
}

QByteArray readTreeFile(library::Database& database) {
    const QByteArray packed = database.scalar("SELECT file FROM tree").toByteArray();
    if (packed.isEmpty()) return {};
    QByteArray file = qUncompress(packed);
    if (file.isEmpty()) database.failAsDamaged();
    return file;
}

void writeTree(library::Database& database, TreeFile file) {
    TreeEntries earlier = entriesIn(database, "people");
    std::ranges::move(entriesIn(database, "former_people"), std::back_inserter(earlier));
    TreeEntries gone = inheritIdentities(file.people, earlier);
    QSet<QString> mentioned;
    for (auto rows = database.select("SELECT identity FROM entries UNION SELECT other_identity FROM entries");
         rows.next();)
        mentioned << rows.text(0);
    std::erase_if(gone, [&](const TreeEntry& each) {
        return !mentioned.contains(QString::fromStdString(each.identity));
    });
    for (TreeEntry& each : gone) each.parents = each.partners = each.spouses = {};

    constexpr int kQuickestCompression = 1;
    database.run("REPLACE INTO tree VALUES (1, ?, ?, ?, ?)",
                 {file.name, storedEntries(file.people), storedEntries(gone),
                  file.people.empty() ? QByteArray() : qCompress(file.utf8, kQuickestCompression)});
    library::reviseTree(database);
}

}  // namespace likeness::album
