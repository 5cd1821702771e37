package hsr.drawing;

import hsr.algorithm.weileratherton.WeilerAtherton;
import hsr.drawing.Intersections.Meeting;
import hsr.io.Shader;
import hsr.model.Job;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import hsr.model.geometry.Beam;
import hsr.model.geometry.Fragment;
import hsr.model.geometry.Plane;
import hsr.model.geometry.Projection;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The visible surfaces of the model that a file stands for. Of flush faces the earlier shows, as it would in one exact
 * plane, whichever of them rounding has put in front.
 */
final class RepairedFill {
    private final RepairedSurface surface;
    private final Scene scene;
    private final Viewport viewport;
    private final boolean hasSection;
    private final Projection projection;
    private final Job job;

    RepairedFill(RepairedSurface surface, Viewport viewport, boolean hasSection, Job job) {
        this.surface = surface;
        this.viewport = viewport;
        this.hasSection = hasSection;
        this.job = job;
        scene = surface.scene();
        projection = Projection.inParallel(scene, viewport.view(), job);
    }

    List<Region> regions(List<Meeting> meetings, Caps caps) {
        Map<Integer, List<Beam>> covers = coversOf(meetings);
        BitSet copies = surface.copies();
        Function<Fragment, List<Fragment>> trim = fragment -> {
            int triangle = fragment.triangle();
            if (isCap(fragment)) {
                return List.of(fragment);
            }
            return copies.get(triangle) ? List.of() : trimmed(fragment, covers.getOrDefault(triangle, List.of()));
        };
        List<Fragment> visible = new WeilerAtherton()
                .visibleFragments(withCaps(caps), viewport.view(), trim, job).stream()
                        .filter(fragment -> !isCap(fragment))
                        .toList();
        Shader shader = new Shader(scene, viewport.view());
        return Regions.of(visible, fragments -> colourOf(fragments, shader), projection, job).stream()
                .map(this::withoutHairlines)
                .filter(region -> !region.rings().isEmpty())
                .toList();
    }

    private boolean isCap(Fragment fragment) {
        return fragment.triangle() >= scene.triangleCount();
    }

    /** For each triangle, the sight lines through the earlier ones that are flush with it and overlap it. */
    private Map<Integer, List<Beam>> coversOf(List<Meeting> meetings) {
        Map<Integer, List<Beam>> covers = new HashMap<>();
        for (Meeting meeting : meetings) {
            job.checkpoint();
            Fragment cover = meeting.isFlush() ? projection.partInView(meeting.earlier()) : null;
            if (cover != null) {
                covers.computeIfAbsent(meeting.triangle(), any -> new ArrayList<>())
                        .add(projection.frustum().beamThrough(cover));
            }
        }
        return covers;
    }

    private List<Fragment> trimmed(Fragment whole, List<Beam> covers) {
        Fragment kept = hasSection ? beyondSection(whole) : whole;
        List<Fragment> parts = kept == null ? List.of() : List.of(kept);
        for (Beam cover : covers) {
            job.checkpoint();
            List<Fragment> outside = new ArrayList<>();
            for (Fragment part : parts) {
                if (cover.shutsOut(part)) {
                    outside.add(part);
                } else {
                    cover.clip(part, outside::add);
                }
            }
            parts = outside;
        }
        return parts;
    }

    /** A face that lies in the section's plane stays whole. */
    private @Nullable Fragment beyondSection(Fragment fragment) {
        HalfSpace kept = viewport.cutters().get(0);
        Vector3 corner = fragment.roundedCorner(0);
        double tolerance = surface.welded().sheetOf(fragment.triangle()).tolerance();
        Plane plane = Objects.requireNonNull(
                Plane.withNormal(kept.normal(), corner.minus(kept.normal().times(kept.heightOf(corner) + tolerance))));
        return switch (fragment.against(plane)) {
            case ABOVE, WITHIN -> fragment;
            case ACROSS -> fragment.split(plane).above();
            case BELOW -> null;
        };
    }

    /** The caps come after the scene's own faces, and just before the section's plane. */
    private Scene withCaps(Caps caps) {
        if (caps.pieces().isEmpty()) {
            return scene;
        }
        SceneBuilder both = scene.toBuilder();
        Vector3 away = viewport.cutters().get(0).normal();
        for (Caps.Piece piece : caps.pieces()) {
            List<Vector3> corners = new ArrayList<>(piece.corners());
            corners.replaceAll(
                    corner -> corner.minus(away.times(2 * piece.sheet().tolerance())));
            // It has to appear anticlockwise, or culling would drop it.
            Vector3 normal =
                    corners.get(1).minus(corners.get(0)).cross(corners.get(2).minus(corners.get(0)));
            if (normal.dot(away) * viewport.frustum().windingOfFronts() > 0) {
                Collections.reverse(corners);
            }
            both.polygon(corners.toArray(Vector3[]::new));
        }
        return both.build();
    }

    private int colourOf(List<Fragment> fragments, Shader shader) {
        Fragment fragment = fragments.get(0);
        Vector3 normal = surface.faceNormalOf(fragment.triangle());
        boolean facesEye = normal.dot(viewport.frustum().wayToEye(fragment.roundedCorner(0))) > 0;
        return shader.colourOf(fragment.triangle(), normal.times(facesEye ? 1 : -1));
    }

    /** A sliver, or what shows through a crack, would get a rim as wide as any other ring's. */
    private Region withoutHairlines(Region region) {
        Fragment fragment = region.fragments().get(0);
        double blur = viewport.blurOf(
                List.of(fragment.roundedCorner(0)),
                surface.welded().sheetOf(fragment.triangle()).tolerance());
        return new Region(
                region.face(),
                region.colour(),
                region.fragments(),
                region.rings().stream()
                        .filter(ring -> Math.abs(Polylines.doubledArea(ring)) > 2 * blur * Polylines.length(ring))
                        .toList());
    }
}
