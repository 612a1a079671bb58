#include "core/people/timeline/person_line.h"

#include "core/people/timeline/arrangement.h"

namespace likeness::people {
namespace {

/// The last drag in this timeline, unless something has been said about its photos since; or null.
const Drag* dragInForce(const PersonModel& model) {
    const TimeEvidence& evidence = model.evidence();
    const PersonGraph& graph = model.graph();
    const Partition& partition = evidence.known().partition;
    const auto& drags = evidence.order().drags;
    const auto last = std::find_if(drags.rbegin(), drags.rend(), [&](const auto& each) {
        return partition.groupOf(evidence.table().find(each.first.moved())) ==
               partition.groupOf(graph[graph.photos().front()].faces.front());
    });
    if (last == drags.rend()) return nullptr;
    const std::size_t end = last->second + 1;  // the drag's own statement
    const bool isOvertaken =
        model.life().lastSaid > end || std::ranges::any_of(graph.photos(), [&](int node) {
            const int stated = evidence.order().nodeOf[graph[node].photo];
            const StatedDates::Taken* said =
                evidence.stated().saidOf(evidence.table(), evidence.dates().datedCopy(graph[node].photo));
            return (stated != kNone && evidence.order().nodes[stated].lastOrdered > end) ||
                   (said && said->position > end);
        });
    return isOvertaken ? nullptr : &last->first;
}

void addMoments(PersonLine& line, const PersonModel& model, const std::vector<int>& order) {
    const FaceTable& table = model.evidence().table();
    const std::vector<bool> confirmed = model.graph().confirmedSteps(order);
    line.timeline.reserve(order.size());
    line.rows.reserve(order.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        const Rows& faces = model.graph()[order[i]].faces;
        const FaceTable::Member& first = table[faces.front()];
        for (const Row row : faces) {
            line.rows.push_back(row);
            line.timeline.push_back({.face = table[row].id,
                                     .confirmedAfterPrevious = confirmed[i] || row != faces.front(),
                                     .copyOf = table[row].photo == first.photo ? 0 : first.id,
                                     .statedAge = model.life().ageIn(faces)});
        }
    }
}

}  // namespace

PersonLine lineOf(const PersonModel& model) {
    const TimeEvidence& evidence = model.evidence();
    const PersonGraph& graph = model.graph();
    const Drag* drag = dragInForce(model);
    const std::vector<int> order =
        drag ? asLeftBy(*drag, graph, evidence.table(), model.order()) : model.order();
    PersonLine line;
    addMoments(line, model, order);
    line.born = model.life().birth.date;
    line.died = model.life().death.date;
    line.bornSaidOf = model.life().birth.saidOf;
    line.diedSaidOf = model.life().death.saidOf;

    const Rows solos = evidence.known().solos(line.rows);
    const auto firstOfCopies = [&](Row row) {
        const Moment& moment = line.timeline[std::find(line.rows.rbegin(), line.rows.rend(), row).base() -
                                             line.rows.begin() - 1];
        return moment.copyOf != 0 && evidence.known().isAlone(evidence.table().find(moment.copyOf))
                   ? moment.copyOf
                   : moment.face;
    };
    line.latest = evidence.table()[graph[order.back()].faces.front()].id;
    line.latestConfirmed = graph.contenders() == std::vector{order.back()};
    line.latestSolo = solos.size() == line.rows.size() ? line.latest : firstOfCopies(solos.back());
    line.latestSoloConfirmed = line.latestConfirmed;
    if (solos.size() < line.rows.size()) {
        const PersonGraph alone(evidence, solos);
        const std::vector<int> newest = alone.contenders();
        line.latestSoloConfirmed =
            newest.size() == 1 && std::ranges::count(alone[newest.front()].faces, solos.back()) > 0;
    }
    return line;
}

}  // namespace likeness::people
