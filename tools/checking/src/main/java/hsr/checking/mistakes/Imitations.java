package hsr.checking.mistakes;

import hsr.harness.IdKind;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The imitations of one scene in one view. They share their grids, since most take the matrix as it is. */
public final class Imitations {
    private final Scene scene;
    private final View view;
    private final Map<List<Double>, FaceGrid> grids = new HashMap<>();

    public Imitations(Scene scene, View view) {
        this.scene = scene;
        this.view = view;
    }

    /** The triangles that a renderer with this one mistake shows. */
    public IdImage imageWith(Mistake mistake) {
        return of(mistake, IdKind.TRIANGLE).image();
    }

    Imitation of(Mistake mistake, IdKind kind) {
        return new Imitation(mistake, scene, view, kind, this::gridOf);
    }

    FaceGrid gridOf(double[] matrix) {
        return grids.computeIfAbsent(Arrays.stream(matrix).boxed().toList(), any -> new FaceGrid(scene, view, matrix));
    }
}
