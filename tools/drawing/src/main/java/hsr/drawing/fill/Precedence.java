package hsr.drawing.fill;

import hsr.drawing.lines.Facing;
import hsr.drawing.lines.Meeting;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Of flush faces the earlier shows, as it would in one exact plane, whichever of them rounding has put in front. */
final class Precedence {
    /** For each triangle, all that are flush with it and overlap it. */
    private final Map<Integer, Set<Integer>> flush = new HashMap<>();

    Precedence(List<Meeting> meetings, Facing facing) {
        for (Meeting meeting : meetings) {
            if (meeting.isFlush() && facing.shows(meeting.triangle()) && facing.shows(meeting.earlier())) {
                flush.computeIfAbsent(meeting.triangle(), any -> new LinkedHashSet<>())
                        .add(meeting.earlier());
                flush.computeIfAbsent(meeting.earlier(), any -> new LinkedHashSet<>())
                        .add(meeting.triangle());
            }
        }
    }

    Set<Integer> flushWith(int triangle) {
        return flush.getOrDefault(triangle, Set.of());
    }

    Set<Integer> allFlush() {
        return flush.keySet();
    }
}
