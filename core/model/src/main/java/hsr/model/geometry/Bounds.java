package hsr.model.geometry;

import hsr.model.exact.ExactVector;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is above or in all of some planes. Immutable. */
final class Bounds {
    private final List<Plane> planes = new ArrayList<>();
    private final boolean isEmpty;

    Bounds(List<ExactVector> forms, Plane.Anchors anchors) {
        boolean shutsOutAll = false;
        for (ExactVector form : forms) {
            Plane plane = Plane.of(form, anchors);
            if (plane != null) {
                planes.add(plane);
            } else {
                // A plane at infinity has all of space on one side.
                shutsOutAll |= form.w().signum() < 0;
            }
        }
        isEmpty = shutsOutAll;
    }

    /** The part of a fragment that is inside; null if that has no area. */
    @Nullable
    Fragment clip(Fragment fragment) {
        if (isEmpty) {
            return null;
        }
        Fragment inside = fragment;
        for (Plane plane : planes) {
            Placement placement = inside.against(plane);
            if (placement == Placement.BELOW) {
                return null;
            }
            if (placement == Placement.ACROSS) {
                inside = inside.split(plane).above();
            }
        }
        return inside;
    }

    boolean holds(Point point) {
        for (int k = 0; k < planes.size(); k++) {
            if (planes.get(k).sideOf(point) < 0) {
                return false;
            }
        }
        return !isEmpty;
    }

    @Nullable
    Stretch clip(Stretch stretch) {
        Stretch inside = isEmpty ? null : stretch;
        for (int k = 0; k < planes.size() && inside != null; k++) {
            inside = inside.on(1, planes.get(k), true);
        }
        return inside;
    }

    /** Where each plane meets a fragment that is partly above it. */
    List<Stretch> cutsOf(Fragment fragment) {
        return planes.stream()
                .filter(plane ->
                        fragment.against(plane) == Placement.ABOVE || fragment.against(plane) == Placement.ACROSS)
                .flatMap(plane -> Stream.ofNullable(fragment.section(plane)))
                .toList();
    }
}
