// Injected into each page of a crawl.
import { survey } from './maps/in-page/survey.js';

Object.assign(globalThis, { siteloreSurvey: survey });
