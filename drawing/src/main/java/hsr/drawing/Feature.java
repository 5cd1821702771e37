package hsr.drawing;
import java.util.List;
import hsr.model.geometry.Stretch;

/** A line of the scene, before anything is known of its visibility. */
record Feature(LineKind kind, List<Integer> faces, Stretch stretch) {}
