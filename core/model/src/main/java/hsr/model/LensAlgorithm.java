package hsr.model;

/** An algorithm that can also render samples that a lens has moved off their grid. */
public interface LensAlgorithm extends Algorithm {
    @Override
    LensRenderer prepare(Scene scene, Job job);
}
