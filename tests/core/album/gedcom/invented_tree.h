#pragma once

#include <QByteArrayList>

#include <numeric>
#include <random>

#include "core/album/session/tree_file.h"

namespace likeness::album {

inline QByteArray gedcomOf(const QByteArray& records, const QByteArray& encoding = "UTF-8") {
    return "0 HEAD\n1 GEDC\n2 VERS 5.5.1\n1 CHAR " + encoding + '\n' + records + "0 TRLR\n";
}

inline TreeFile treeOf(const QByteArray& records) {
    return TreeFile::parse("tree.ged", gedcomOf(records));
}

inline QByteArray individual(const QByteArray& id, const QByteArray& name, const QByteArray& born = {},
                             const QByteArray& more = {}) {
    return "0 @" + id + "@ INDI\n1 NAME " + name + '\n' + more +
           (born.isEmpty() ? QByteArray() : "1 BIRT\n2 DATE " + born + '\n');
}

inline QByteArray couple(const QByteArray& husband, const QByteArray& wife,
                         const QByteArrayList& children = {}) {
    QByteArray record = "0 @F" + husband + wife + "@ FAM\n1 HUSB @" + husband + "@\n1 WIFE @" + wife + "@\n";
    for (const QByteArray& child : children) record += "1 CHIL @" + child + "@\n";
    return record;
}

/// The descendants of one couple and their partners, with few names among them, as in a real family.
struct InventedTree {
    struct Person {
        QByteArray given;
        QByteArray surname;
        int born = 0;  ///< 0 where it is unknown
    };
    struct Couple {
        int husband;
        int wife;
        std::vector<int> children = {};
    };

    InventedTree(int size, unsigned seed) : random(seed) {
        std::vector<int> years{1600};
        people.push_back({pick(kGiven), pick(kSurnames), years[0]});
        const auto add = [&](const QByteArray& surname, int year) {
            years.push_back(year);
            people.push_back({pick(kGiven), surname, random() % 5 == 0 ? 0 : year});
            return static_cast<int>(people.size()) - 1;
        };
        std::vector<int> heirs{0};
        for (std::size_t next = 0; std::ssize(people) < size; ++next) {
            const int heir = heirs[next];
            couples.push_back({heir, add(pick(kSurnames), years[heir] + 1)});
            for (int child = 0, count = 1 + static_cast<int>(random() % 4);
                 child < count && std::ssize(people) < size; ++child)
                couples.back().children.push_back(
                    heirs.emplace_back(add(QByteArray(people[heir].surname), years[heir] + 22 + 3 * child)));
        }
        order.resize(people.size());
        std::iota(order.begin(), order.end(), 0);
    }

    QByteArray pick(const QByteArrayList& names) {
        return names[static_cast<qsizetype>(random() % names.size())];
    }

    /// The records in `order`, with ids that count them.
    QByteArray records() const {
        std::vector<QByteArray> ids(people.size());
        QByteArray text;
        for (int place = 0; const int each : order) {
            const Person& person = people[each];
            text += individual(ids[each] = 'I' + QByteArray::number(++place),
                               person.given + " /" + person.surname + '/',
                               person.born != 0 ? QByteArray::number(person.born) : QByteArray());
        }
        for (const Couple& each : couples) {
            QByteArrayList children;
            for (const int child : each.children) children << ids[child];
            text += couple(ids[each.husband], ids[each.wife], children);
        }
        return text;
    }

    static inline const QByteArrayList kGiven =
        QByteArray("Ada Bo Cleo Dev Eva Finn Gia Hugo Ida Jon Kira Leo Mia Nico Ola Paul Ravi Sara Tom Uma")
            .split(' ');
    static inline const QByteArrayList kSurnames =
        QByteArray("Roe Marsh Novak Dubois Okafor Lind Hart Weiss").split(' ');

    std::mt19937 random;
    std::vector<Person> people;
    std::vector<Couple> couples;
    std::vector<int> order;
};

}  // namespace likeness::album
