package hsr.drawing.section;

import hsr.drawing.Spot;
import hsr.drawing.geometry.Groups;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** How the sides of a cut join up. */
final class Loops {
    private Loops() {}

    /** Each solid's own closed loops, wound alike; empty if the order of the file's faces does not tell them apart. */
    static Optional<Collection<List<Side>>> bySolid(List<Side> sides, Shells shells) {
        Bodies bodies = shells.bodies();
        Map<List<Integer>, List<Side>> solids = new LinkedHashMap<>();
        for (List<Side> together : connected(bodies.withCopies(withoutLooseEnds(sides)))) {
            together.sort(Comparator.comparingInt(Side::source));
            Map<Integer, Integer> loopCounts = new HashMap<>();
            Set<Spot> odd = new HashSet<>();
            boolean isOriented = isBalanced(together);
            int start = 0;
            for (int k = 0; k < together.size(); k++) {
                toggleEnds(together.get(k), odd);
                if (odd.isEmpty()) {
                    List<Side> loop = together.subList(start, k + 1);
                    if (!isOfOneSolid(loop, shells) || (isOriented && !isBalanced(loop))) {
                        return Optional.empty();
                    }
                    // Open solids may pass for one body, so loops that touch are kept apart.
                    int body = bodies.of(loop.get(0).source());
                    if (!loop.stream().allMatch(side -> bodies.isRepeat(bodies.of(side.source())))) {
                        solids.computeIfAbsent(
                                        List.of(body, loopCounts.merge(body, 1, Integer::sum)),
                                        any -> new ArrayList<>())
                                .addAll(loop.stream().map(bodies::oriented).toList());
                    }
                    start = k + 1;
                }
            }
            if (!odd.isEmpty()) {
                return Optional.empty();
            }
        }
        return Optional.of(solids.values());
    }

    /** It has no side twice, and touches itself only if it is all of one shell. */
    private static boolean isOfOneSolid(List<Side> loop, Shells shells) {
        return loop.stream()
                                .map(side -> Set.of(side.from(), side.to()))
                                .distinct()
                                .count()
                        == loop.size()
                && (endsOf(loop).size() == loop.size()
                        || loop.stream()
                                        .map(side -> shells.of(side.triangle()))
                                        .distinct()
                                        .count()
                                == 1);
    }

    static Set<Spot> endsOf(List<Side> sides) {
        Set<Spot> ends = new HashSet<>();
        for (Side side : sides) {
            ends.add(side.from());
            ends.add(side.to());
        }
        return ends;
    }

    /** Whether as many sides leave each end as arrive there. */
    static boolean isBalanced(List<Side> sides) {
        Map<Spot, Integer> balances = new HashMap<>();
        for (Side side : sides) {
            balances.merge(side.from(), 1, Integer::sum);
            balances.merge(side.to(), -1, Integer::sum);
        }
        return balances.values().stream().allMatch(balance -> balance == 0);
    }

    static Set<Spot> oddEndsOf(List<Side> sides) {
        Set<Spot> odd = new HashSet<>();
        sides.forEach(side -> toggleEnds(side, odd));
        return odd;
    }

    private static void toggleEnds(Side side, Set<Spot> odd) {
        for (Spot end : List.of(side.from(), side.to())) {
            if (!odd.remove(end)) {
                odd.add(end);
            }
        }
    }

    static List<Side> withoutLooseEnds(List<Side> sides) {
        Map<Spot, List<Side>> meeting = new HashMap<>();
        for (Side side : sides) {
            meeting.computeIfAbsent(side.from(), any -> new ArrayList<>(2)).add(side);
            meeting.computeIfAbsent(side.to(), any -> new ArrayList<>(2)).add(side);
        }
        Set<Side> left = new LinkedHashSet<>(sides);
        Deque<List<Side>> toLookAt = new ArrayDeque<>(meeting.values());
        while (!toLookAt.isEmpty()) {
            List<Side> here = toLookAt.pop();
            here.retainAll(left);
            if (here.size() == 1) {
                left.remove(here.get(0));
                toLookAt.push(Objects.requireNonNull(meeting.get(here.get(0).from())));
                toLookAt.push(Objects.requireNonNull(meeting.get(here.get(0).to())));
            }
        }
        return List.copyOf(left);
    }

    private static Collection<List<Side>> connected(List<Side> sides) {
        Groups groups = new Groups(sides.size());
        Map<Spot, Integer> firsts = new HashMap<>();
        for (int k = 0; k < sides.size(); k++) {
            Side side = sides.get(k);
            for (Spot key : List.of(side.from(), side.to())) {
                groups.join(k, Objects.requireNonNullElse(firsts.putIfAbsent(key, k), k));
            }
        }
        Map<Integer, List<Side>> parts = new TreeMap<>();
        for (int k = 0; k < sides.size(); k++) {
            parts.computeIfAbsent(groups.of(k), any -> new ArrayList<>()).add(sides.get(k));
        }
        return parts.values();
    }
}
