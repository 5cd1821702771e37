package hsr.io.read.threemf;

import hsr.io.read.SharedStyles;
import hsr.io.read.Transform;
import hsr.model.SceneBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object with its components resolved. Others may share it, so its totals are known before anything is placed. */
final class Assembly {
    /** A name that is not empty replaces the assembly's own. */
    record Placed(Assembly assembly, Transform transform, String name) {}

    static final Assembly EMPTY = new Assembly("", null, List.of());

    final String name;

    /** In doubles, since each level of components can multiply them. */
    final double triangles;

    final double placements;
    final int nesting;

    private final Mesh.@Nullable Surface surface;
    private final List<Placed> components;

    Assembly(String name, Mesh.@Nullable Surface surface, List<Placed> all) {
        this.name = name;
        this.surface = surface;
        components =
                all.stream().filter(placed -> placed.assembly.triangles > 0).toList();
        triangles = (surface == null ? 0 : (double) surface.triangleCount())
                + components.stream()
                        .mapToDouble(placed -> placed.assembly.triangles)
                        .sum();
        placements = 1
                + components.stream()
                        .mapToDouble(placed -> placed.assembly.placements)
                        .sum();
        nesting = 1
                + components.stream()
                        .mapToInt(placed -> placed.assembly.nesting)
                        .max()
                        .orElse(0);
    }

    /** Faces get the innermost name that there is. */
    void addTo(SceneBuilder scene, Transform toWorld, String shownName, SharedStyles styles) {
        if (surface != null) {
            surface.addTo(scene, toWorld, shownName, styles);
        }
        for (Placed placed : components) {
            String inner = placed.name.isEmpty() ? placed.assembly.name : placed.name;
            placed.assembly.addTo(scene, toWorld.after(placed.transform), inner.isEmpty() ? shownName : inner, styles);
        }
    }
}
