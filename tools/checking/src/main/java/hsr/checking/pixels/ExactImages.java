package hsr.checking.pixels;

import hsr.model.IdImage;
import hsr.model.SamplePositions;
import hsr.model.View;

/** Gives the exact image of one scene's triangles in any view, with its samples at any positions. */
@FunctionalInterface
public interface ExactImages {
    IdImage of(View view, SamplePositions positions);
}
