package hsr.drawing;

import hsr.model.geometry.Stretch;
import java.util.List;

/** A line of the scene, before anything is known of its visibility. */
record Feature(LineKind kind, List<Integer> faces, Stretch stretch) {}
