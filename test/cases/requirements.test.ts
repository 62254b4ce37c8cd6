import { testCases } from './cases';

testCases('requirements');
