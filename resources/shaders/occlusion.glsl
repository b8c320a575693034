uniform sampler2D occlusion;

// The share of the sky that this fragment sees.
float openness() {
#ifdef OCCLUDED
    return texture(occlusion, gl_FragCoord.xy / pictureSize).r;
#else
    return 1.0;
#endif
}
