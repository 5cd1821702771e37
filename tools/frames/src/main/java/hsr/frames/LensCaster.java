package hsr.frames;

import hsr.algorithm.raycast.RayCast;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.SamplePositions;
import hsr.model.SamplePositions.Position;
import hsr.model.View;
import hsr.model.tile.Tiling;

/** Renders an image whose samples lie off the grid, with one exact ray through each position. */
final class LensCaster {
    private static final int TILE_SIDE = 32;

    private LensCaster() {}

    /** The nearest triangle at each sample. */
    public static IdImage render(RayCast.Prepared scene, View view, SamplePositions positions, Job job) {
        IdImage image = new IdImage(view);
        Tiling.deal(view, TILE_SIDE, job, () -> {
            RayCast.Caster caster = scene.casterFor(view, job);
            return tile -> {
                for (int row = tile.top(); row < tile.bottom(); row++) {
                    for (int column = tile.left(); column < tile.right(); column++) {
                        Position at = positions.of(column, row);
                        image.set(column, row, at == null ? IdImage.NOTHING : caster.nearestAt(at.column(), at.row()));
                    }
                }
            };
        });
        return image;
    }
}
