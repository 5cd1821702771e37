package hsr.drawing.repair;

import java.util.List;

/** Triangles that are there twice, as a double-sided export has them. The earlier ones stand for both. */
public record Copy(List<Integer> kept, List<Integer> dropped) {}
